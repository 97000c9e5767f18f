import type { FeedEntry, Id, Roll } from '@roundkeeper/protocol';
import { diceIn, sumOf } from '../dice/index.ts';

/** What one character did and suffered in a fight. */
export interface Showing {
  dealt: number;
  taken: number;
  dice: number;
  /** The sum, over its dice, of where each fell between the worst face (0) and the best (1). */
  fortune: number;
}

/** Adds up a fight from its feed. What was undone does not count. */
export function showings(
  entries: FeedEntry[],
  lowIsLucky: (roll: Roll) => boolean = () => false,
): Map<Id, Showing> {
  const all = new Map<Id, Showing>();
  const of = (id: Id): Showing => {
    const showing = all.get(id) ?? { dealt: 0, taken: 0, dice: 0, fortune: 0 };
    all.set(id, showing);
    return showing;
  };
  /** Who was acting when each roll was first shown. */
  const firstShown = new Map<string, Id | undefined>();

  for (const { kind, voided, by, rolls = [], impacts = {} } of entries) {
    if (kind !== 'move' || voided) continue;

    // A result that shows dice again amends the one that showed them first.
    const amended = rolls.map(placeOf).find((place) => firstShown.has(place));
    const dealer = amended === undefined ? by : firstShown.get(amended);
    for (const [target, change] of Object.entries(impacts)) {
      if (change > 0 && amended === undefined) continue;
      of(target).taken -= change;
      if (dealer !== undefined && dealer !== target) of(dealer).dealt -= change;
    }

    for (const roll of rolls) {
      if (firstShown.has(placeOf(roll))) continue;
      if (roll.n !== undefined) firstShown.set(placeOf(roll), dealer);
      if (roll.by !== undefined) addLuck(of(roll.by), roll, lowIsLucky(roll));
    }
  }
  return all;
}

function placeOf({ secret, seed, n }: Roll): string {
  return `${secret} ${seed} ${n}`;
}

function addLuck(showing: Showing, roll: Roll, lowIsLucky: boolean): void {
  if (roll.sides === 1) return;
  const dice = diceIn(roll);
  const height = (sumOf(roll) - dice) / (roll.sides - 1);
  showing.dice += dice;
  showing.fortune += lowIsLucky ? dice - height : height;
}
