import type { Id, Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../dice/dice.ts';
import { rollsInSecret } from '../../encounter/index.ts';
import { reading, type DiceSet } from './checks/rows.ts';
import type { Attack, Names, Result, Slot } from './schemas/result.ts';
import type { Fighter } from './schemas/state.ts';
import type { Field, OverlordPlay } from './types.ts';

export function isAttack(result: Result): result is Attack {
  return 'swings' in result;
}

/** Whoever rolled, and whoever it was aimed at. */
export function involvedIn(result: Result): Id[] {
  if (isAttack(result)) {
    return [result.by, ...result.swings.flatMap(({ targets }) => targets.map(({ id }) => id))];
  }
  const rollers = result.attempts.map(({ id }) => id);
  return result.special ? [...rollers, result.special.on] : rollers;
}

/** What the classes spent so far add to one number. */
export function shiftOn({ spends }: Result, slot: Slot, swing = 0, of?: Id): number {
  let shift = 0;
  for (const spend of spends ?? []) {
    if (spend.slot === slot && (spend.swing ?? 0) === swing && spend.of === of)
      shift += spend.shift;
  }
  return shift;
}

export function isVeiled({ veiled }: Result, id: Id): boolean {
  return veiled?.includes(id) ?? false;
}

export function veiledAmong(fighters: Fighter[]): Id[] | undefined {
  return fighters.some(rollsInSecret)
    ? fighters.filter(rollsInSecret).map(({ id }) => id)
    : undefined;
}

export function namesOf({ characters }: Field, ids: Id[]): Names {
  const names: Names = {};
  for (const id of ids) names[id] = characters[id]?.name ?? 'Somebody';
  return names;
}

/** Rolls the dice of one event, and keeps them for it to embed. */
export class Roller {
  readonly rolls: Roll[] = [];
  readonly #play: OverlordPlay;
  readonly #veiled: Id[] | undefined;

  constructor(play: OverlordPlay, veiled: Id[] | undefined) {
    this.#play = play;
    this.#veiled = veiled;
  }

  roll(label: string, by: Id, dice: DiceSet): number {
    const { count, sides } = dice;
    const secret = this.#veiled?.includes(by);
    const roll = this.#play.dice.roll({ label, by, count, sides, secret });
    this.rolls.push(roll);
    return reading(dice, sumOf(roll));
  }
}
