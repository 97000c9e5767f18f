import { seededDice } from '@roundkeeper/rules/dice';

/** The seed fixes the choices of faults and moves. Where they land is up to the scheduler. */
export class Chance {
  readonly #dice;

  constructor(seed: number) {
    this.#dice = seededDice(seed);
  }

  /** From 0 to `count - 1`. */
  below(count: number): number {
    const [face = 1] = this.#dice.roll({ label: 'chaos', count: 1, sides: count }).faces;
    return face - 1;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.below(choices.length)];
    if (choice === undefined) throw new Error('There is nothing to pick from');
    return choice;
  }

  fork(): Chance {
    return new Chance(this.below(1_000_000));
  }
}
