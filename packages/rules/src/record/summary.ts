import type { FeedEntry, Id, Roll } from '@roundkeeper/protocol';
import { diceIn, sumOf } from '../dice/index.ts';

/** What one character did and suffered in a fight. */
export interface Totals {
  dealt: number;
  taken: number;
  dice: number;
  /** The sum, over its dice, of where each fell between the worst face (0) and the best (1). */
  fortune: number;
}

/** Adds up a fight from its feed. What was undone does not count. */
export function totalsOf(entries: FeedEntry[]): Map<Id, Totals> {
  const all = new Map<Id, Totals>();
  const of = (id: Id): Totals => {
    const totals = all.get(id) ?? { dealt: 0, taken: 0, dice: 0, fortune: 0 };
    all.set(id, totals);
    return totals;
  };
  // An amended result shows its dice again.
  const counted = new Set<string>();

  for (const { kind, voided, amends, by, rolls = [], impacts = {} } of entries) {
    if (kind !== 'move' || voided) continue;

    for (const [target, change] of Object.entries(impacts)) {
      const isHealing = change > 0 && !amends;
      if (isHealing) continue;
      of(target).taken -= change;
      if (by !== undefined && by !== target) of(by).dealt -= change;
    }

    for (const roll of rolls) {
      if (roll.by === undefined || counted.has(placeOf(roll))) continue;
      if (roll.n !== undefined) counted.add(placeOf(roll));
      addLuck(of(roll.by), roll);
    }
  }
  return all;
}

function placeOf({ secret, seed, n }: Roll): string {
  return `${secret} ${seed} ${n}`;
}

function addLuck(totals: Totals, roll: Roll): void {
  if (roll.sides === 1) return;
  const dice = diceIn(roll);
  const height = (sumOf(roll) - dice) / (roll.sides - 1);
  totals.dice += dice;
  totals.fortune += roll.under ? dice - height : height;
}
