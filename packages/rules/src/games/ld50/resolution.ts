import type { Id } from '@roundkeeper/protocol';
import { D20 } from './limits.ts';
import { boundTo, ctdOf, living } from './party.ts';
import type {
  Aspect,
  Attempt,
  Bonus,
  Hero,
  Pair,
  Result,
  State,
  Verdict,
} from './schemas/index.ts';
import { levelIn } from './training.ts';

/** All that decides what a face of the die means. */
export interface Risk {
  dc: number;
  bonus: number;
  ctd: number;
}

export interface Plan extends Pair {
  dc: number;
  aspects?: Id[];
  circumstances?: Bonus[];
}

export function worthOf({ modifier }: Aspect, dc: number): number {
  return modifier === 'scaling' ? Math.floor(dc / 2) : modifier;
}

/** Of the ticked aspects, every flat one counts, and the first scaling one. */
export function aspectsThatCount(state: State, ticked: Id[] = []): Aspect[] {
  const held = living(state).flatMap((hero) => hero.aspects);
  const chosen = [...new Set(ticked)].flatMap((id) => held.filter((aspect) => aspect.id === id));
  const scaling = chosen.find((aspect) => aspect.modifier === 'scaling');
  return chosen.filter((aspect) => aspect.modifier !== 'scaling' || aspect === scaling);
}

export const TRAINING_BONUS = 'Training';

export function bonusesFor(state: State, plan: Plan): Bonus[] {
  const level = levelIn(state.story?.training ?? [], plan, state.rules);
  const training = level > 0 ? [{ name: TRAINING_BONUS, value: level }] : [];
  const aspects = aspectsThatCount(state, plan.aspects).map((aspect) => ({
    name: aspect.name,
    value: worthOf(aspect, plan.dc),
  }));
  return [...training, ...aspects, ...(plan.circumstances ?? [])];
}

export function riskOf(state: State, hero: Hero, dc: number, bonuses: Bonus[]): Risk {
  const bonus = bonuses.reduce((sum, { value }) => sum + value, 0);
  return { dc, bonus, ctd: ctdOf(state, hero) };
}

export function verdictOf(die: number, { dc, bonus, ctd }: Risk): Verdict {
  const total = die + bonus;
  const odd = total % 2 !== 0;

  if (total >= dc) return odd ? 'complication' : 'success';
  if (die <= ctd) return 'death';
  return odd ? 'boon' : 'failure';
}

export function succeeded(verdict: Verdict): boolean {
  return verdict === 'success' || verdict === 'complication';
}

/** What each face of the d20 would mean, from 1 to 20. */
export function verdictsOf(risk: Risk): Verdict[] {
  return Array.from({ length: D20 }, (_, index) => verdictOf(index + 1, risk));
}

export function chancesOf(risk: Risk): { success: number; death: number } {
  const verdicts = verdictsOf(risk);
  return {
    success: verdicts.filter(succeeded).length / D20,
    death: verdicts.filter((verdict) => verdict === 'death').length / D20,
  };
}

export function resultOf(state: State, hero: Hero, { die, dc, bonuses }: Attempt): Result {
  const risk = riskOf(state, hero, dc, bonuses);
  const total = die + risk.bonus;
  const verdict = verdictOf(die, risk);
  const result = { total, verdict, ctdBefore: risk.ctd };
  if (verdict === 'death') return { ...result, ctd: risk.ctd };

  const aspects = boundTo(state, hero).flatMap((bound) => bound.aspects);
  const bleeding = aspects.filter((aspect) => aspect.bleeds).length;
  const bled = bleeding > 0 && { bled: bleeding };
  if (!succeeded(verdict)) return { ...result, ...bled, ctd: risk.ctd + (dc - total) + bleeding };

  const margin = state.rules.halveRelief ? Math.floor((total - dc) / 2) : total - dc;
  const relief = Math.min(margin, risk.ctd);
  if (relief > 0 && aspects.some((aspect) => aspect.holdsCtd)) {
    return { ...result, ...bled, held: true, ctd: risk.ctd + bleeding };
  }
  return { ...result, ...bled, ctd: risk.ctd - relief + bleeding };
}
