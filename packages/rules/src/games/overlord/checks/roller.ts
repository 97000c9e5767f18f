import type { Id, Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../../dice/dice.ts';
import { rollsInSecret } from '../../../encounter/index.ts';
import type { Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { reading, type DiceSet, type Row } from './rows.ts';

export function veiledAmong(fighters: Fighter[]): Id[] | undefined {
  return fighters.some(rollsInSecret)
    ? fighters.filter(rollsInSecret).map(({ id }) => id)
    : undefined;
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

  check(label: string, by: Id, { check }: Row): number {
    const roll = this.#roll(label, by, check);
    roll.under = true;
    return reading(check, sumOf(roll));
  }

  damage(by: Id, { damage }: Row, secret?: true): number {
    return reading(damage, sumOf(this.#roll('Damage', by, damage, secret)));
  }

  #roll(
    label: string,
    by: Id,
    { count, sides }: DiceSet,
    secret = this.#veiled?.includes(by),
  ): Roll {
    const roll = this.#play.dice.roll({ label, by, count, sides, secret });
    this.rolls.push(roll);
    return roll;
  }
}
