import { thrown, type Dice } from './dice.ts';

/** Fast, repeatable dice for forecasts and tests (Mulberry32). A real table never uses them. */
export function seededDice(seed: number): Dice {
  let state = seed | 0;

  function fraction(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  return {
    roll(dice) {
      const faces: number[] = [];
      while (faces.length < dice.count) faces.push(Math.floor(fraction() * dice.sides) + 1);
      return thrown(dice, faces);
    },
  };
}
