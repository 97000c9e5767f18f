import type { Sight } from '../game/game.ts';
import { figure } from '../game/wording.ts';
import type { FactChange } from './facts.ts';
import type { Wound } from './state.ts';

const MOST_NAMED = 4;

/** "Vex", "Vex and Ilse", or "Vex, Ilse, Orrin and 5 others". */
export function listed(names: string[]): string {
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]
      : names;
  const last = shown.at(-1) ?? 'nobody';
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${last}` : last;
}

/** A line for a ruling's detail with every name, if `listed` leaves some out. */
export function inFull(names: string[]): string[] {
  return names.length > MOST_NAMED ? [`All ${names.length}: ${names.join(', ')}`] : [];
}

export function outcomeText({ winner }: { winner: string | null }): string {
  return winner === null ? 'Nobody is left standing' : `Victory: ${winner}`;
}

export function describeChange({ label, from, to }: FactChange): string {
  if (from === undefined) return to === undefined ? `${label} edited` : `${label} added: ${to}`;
  return to === undefined ? `${label} removed` : `${label}: ${from} → ${to}`;
}

/** The health gained or lost, or for those who may not know the total, the amount dealt. */
export function impactOf(wound: Wound | undefined, amount: number, sight: Sight): number {
  const actual = wound?.actual;
  return actual && (!actual.secret || sight === 'gm') ? actual.change : amount;
}

/** What a cure restored, in the words that follow "heals for". */
export function gainText(wound: Wound | undefined, amount: number, sight: Sight): string {
  if (wound?.actual?.secret && sight !== 'gm') return `up to ${figure(amount)}`;
  const gain = impactOf(wound, amount, sight);
  return gain === 0 ? 'nothing' : figure(gain);
}
