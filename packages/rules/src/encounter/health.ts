import type { HouseRules } from '../game/house-rules.ts';
import type { EventOf } from './events.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import type { Combatant, Wound } from './state.ts';
import { about, byVisibility } from './subjects.ts';

/** A combatant's health once it has lost this much in all, kept between none and its maximum. */
export function woundOf(
  hooks: Pick<Hooks, 'maxHealth' | 'downAt'>,
  combatant: Combatant,
  total: number,
  rules: HouseRules,
): Wound {
  const { id } = combatant;
  const max = hooks.maxHealth(combatant, rules);
  const lost = Math.min(Math.max(total, 0), max);
  const isDown = max - lost <= (hooks.downAt?.(combatant, rules) ?? 0);
  return isDown ? { id, lost, down: true } : { id, lost };
}

/** Notes on a wound what it really changes, if that is not the amount (below 0 for damage) dealt. */
export function withActual(wound: Wound, combatant: Combatant, amount: number): Wound {
  const change = combatant.lost - wound.lost;
  // A secret cure is always noted, so that how it is told does not show whether it was too much.
  if (keepsNumbers(combatant) && (change !== amount || amount > 0)) {
    return { ...wound, actual: { change, secret: true } };
  }
  return change === amount ? wound : { ...wound, actual: { change } };
}

/** Damages (below 0) or heals. */
export function changeHealth(
  play: FightPlay,
  hooks: Hooks,
  combatants: Combatant[],
  amount: number,
): void {
  for (const [group, secret] of byVisibility(combatants)) {
    const wounds = group.map((each) =>
      withActual(woundOf(hooks, each, each.lost - amount, play.state.rules), each, amount),
    );
    const fallen = group.filter(({ down }, i) => !down && wounds[i]?.down).map(({ name }) => name);
    record(play, { type: 'health.changed', ...about(group, secret), wounds, amount, fallen });
  }
}

/** Sets the health lost. The table is told only what it could see for itself. */
export function setLost(
  play: FightPlay,
  hooks: Hooks,
  combatant: Combatant,
  lost: number,
  typed?: EventOf<'health.changed'>['typed'],
): void {
  const wound = woundOf(hooks, combatant, lost, play.state.rules);
  if (wound.lost === combatant.lost && wound.down === combatant.down) return;

  const fallen = wound.down && !combatant.down ? [combatant.name] : [];
  const secret = combatant.hidden || (keepsNumbers(combatant) && fallen.length === 0);
  record(play, {
    type: 'health.changed',
    ...about([combatant], secret),
    wounds: [wound],
    fallen,
    ...(typed && { typed }),
  });
}

/** Types over a combatant's health, which counts as that much damage or healing. */
export function setHealth(
  play: FightPlay,
  hooks: Hooks,
  combatant: Combatant,
  health: number,
): void {
  const max = hooks.maxHealth(combatant, play.state.rules);
  const change = health - Math.max(max - combatant.lost, 0);
  setLost(
    play,
    hooks,
    combatant,
    max - health,
    keepsNumbers(combatant) ? { change, secret: true } : { change },
  );
}

/** Whether only the GM knows this combatant's health. A player always knows their own. */
export function keepsNumbers({
  owner,
  banded,
  veiled,
}: Pick<Combatant, 'owner' | 'banded' | 'veiled'>): boolean {
  return owner === null && (banded === true || veiled === true);
}
