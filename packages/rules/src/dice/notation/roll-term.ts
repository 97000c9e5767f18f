import { LIMITS } from '@roundkeeper/protocol';
import { passes, type Selection, type Term } from './formula.ts';

/** Throws some more of a term's dice, and gives their faces from 1 up. */
export type ThrowDice = (label: string, count: number, sides: number) => number[];

export interface Worked {
  value: number;
  /** The arithmetic so far, with the dice filled in: "[6!, 2, (1)] + 3". */
  shown: string;
}

interface Die {
  value: number;
  marks: string;
  dropped: boolean;
}

type ThrowMore = (count: number, why?: string) => Die[];

const MOST_DICE_SHOWN = 30;

export function rollTerm(term: Term, throwDice: ThrowDice): Worked {
  const throwMore: ThrowMore = (count, why) =>
    throwDice(why ? `${term.text} ${why}` : term.text, count, term.high - term.low + 1).map(
      (face) => ({ value: term.low + face - 1, marks: '', dropped: false }),
    );

  const first = throwMore(term.count);
  for (const die of first) {
    die.value = Math.min(Math.max(die.value, term.min ?? -Infinity), term.max ?? Infinity);
  }
  const dice = explode(first, term, throwMore);
  reroll(dice, term, throwMore);

  if (term.keep) drop(ranked(dice, term.keep).slice(term.keep.count));
  if (term.drop) drop(ranked(dice, term.drop).slice(0, term.drop.count));
  if (term.only) drop(dice.filter((die) => !passes(die.value, term.only)));

  const value = dice.reduce((sum, die) => sum + worth(die, term), 0);
  if (dice.length > MOST_DICE_SHOWN) return { value, shown: `[${dice.length} dice: ${value}]` };
  return { value, shown: `[${dice.map((die) => show(die, term)).join(', ')}]` };
}

/** Each wave of explosions is one throw, as it would be on a real table. */
function explode(first: Die[], { explode }: Term, throwMore: ThrowMore): Die[] {
  if (!explode) return first;
  const waves = [first];
  let exploding = first.filter((die) => passes(die.value, explode.on));

  for (let wave = 0; wave < LIMITS.diceRepeats && exploding.length > 0; wave++) {
    const extras = throwMore(exploding.length, 'explodes');
    if (!explode.compound) waves.push(extras);

    exploding = exploding.flatMap((die, index) => {
      const extra = extras[index] ?? die;
      die.marks = explode.compound ? '!!' : '!';
      if (explode.compound) die.value += extra.value;
      if (!passes(extra.value, explode.on)) return [];
      return explode.compound ? die : extra;
    });
  }
  return waves.flat();
}

function reroll(dice: Die[], { reroll }: Term, throwMore: ThrowMore): void {
  if (!reroll) return;
  let again = dice;

  for (let wave = 0; wave < (reroll.once ? 1 : LIMITS.diceRepeats); wave++) {
    again = again.filter((die) => passes(die.value, reroll.on));
    if (again.length === 0) return;

    const fresh = throwMore(again.length, 'again');
    again.forEach((die, index) => Object.assign(die, fresh[index], { marks: 'r' }));
  }
}

function ranked(dice: Die[], { end }: Selection): Die[] {
  // One order for both ends, so that keeping and dropping agree on which of two equals is lower.
  const rising = dice.toSorted((a, b) => a.value - b.value);
  return end === 'lowest' ? rising : rising.reverse();
}

function drop(dice: Die[]): void {
  for (const die of dice) die.dropped = true;
}

function worth({ value, dropped }: Die, { target }: Term): number {
  if (dropped) return 0;
  if (!target) return value;
  if (passes(value, target.success)) return 1;
  return passes(value, target.failure) ? -1 : 0;
}

function show(die: Die, term: Term): string {
  const face = `${die.value}${die.marks}`;
  if (die.dropped) return `(${face})`;
  if (!term.target || worth(die, term) === 0) return face;
  return worth(die, term) > 0 ? `${face}✓` : `${face}✗`;
}
