import { LIMITS } from '@roundkeeper/protocol';
import { MOST_LISTED_FACES } from '../dice.ts';
import { FUNCTIONS, OPERATORS, passes, type Formula, type Term, type Test } from './formula.ts';
import { NotationError } from './reader.ts';

/** Bounds that a value is sure to stay within. They may be wider than it can really reach. */
type Range = [least: number, most: number];

/** A die that comes up again more often than this would run into the limit on repeats. */
const LIKELIEST_REPEAT = 0.9;

/**
 * Throws unless every possible roll of the formula is fine. It looks at no dice, since a refusal
 * that depended on them would tell the sender what the seed draws next.
 */
export function vet(formula: Formula): void {
  if (termsOf(formula).length === 0)
    throw new NotationError('There are no dice in that: try d20 or 2d6+3');

  if (likelyDice(formula) > LIMITS.dice) {
    const most = LIMITS.dice.toLocaleString('en');
    throw new NotationError(`A roll takes at most ${most} dice, counting likely repeats`, 'limit');
  }
  rangeOf(formula);
}

export function likelyDice(formula: Formula): number {
  return termsOf(formula).reduce((sum, term) => sum + vetTerm(term), 0);
}

function termsOf(formula: Formula): Term[] {
  switch (formula.kind) {
    case 'dice':
      return [formula];
    case 'number':
      return [];
    case 'function':
      return termsOf(formula.of);
    case 'operation':
      return [...termsOf(formula.left), ...termsOf(formula.right)];
  }
}

/** Gives the number of dice that the term throws on average. */
function vetTerm(term: Term): number {
  const { text, count, high, explode, reroll, keep, drop } = term;
  if (count < 1) throw new NotationError(`${text} throws no dice`);
  if (high < 1) throw new NotationError(`${text} has no sides`);
  if (high > LIMITS.dieSides) {
    const most = LIMITS.dieSides.toLocaleString('en');
    throw new NotationError(`A die has at most ${most} sides`, 'limit');
  }
  if (keep?.count === 0) throw new NotationError(`${text} keeps no dice`);
  if (drop && drop.count >= count) throw new NotationError(`${text} drops all of its dice`);
  // A tally forgets which die was which, and compounding needs to know.
  if (explode?.compound && count > MOST_LISTED_FACES) {
    throw new NotationError(`At most ${MOST_LISTED_FACES} dice can compound`, 'limit');
  }

  const explosions = explode ? throwsUntilStop(term, explode.on, 'explode') : 1;
  if (!reroll) return count * explosions;
  return count * explosions * (reroll.once ? 2 : throwsUntilStop(term, reroll.on, 'be rerolled'));
}

function throwsUntilStop({ text, low, high }: Term, test: Test, verb: string): number {
  const sides = high - low + 1;
  const below = Math.min(Math.max(test.to - low, 0), sides);
  const above = Math.min(Math.max(high - test.to, 0), sides);
  const repeating =
    (passes(test.to - 1, test) ? below : 0) +
    (passes(test.to, test) ? sides - below - above : 0) +
    (passes(test.to + 1, test) ? above : 0);

  if (repeating === sides) throw new NotationError(`${text} would ${verb} for ever`);
  if (repeating / sides > LIKELIEST_REPEAT) {
    throw new NotationError(`${text} would ${verb} on more than 9 faces in 10`, 'limit');
  }
  return sides / (sides - repeating);
}

function rangeOf(formula: Formula): Range {
  const values = extremesOf(formula);
  if (!values.every((value) => Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    throw new NotationError('That could come to a number too large to add up exactly', 'limit');
  }
  return [Math.min(...values), Math.max(...values)];
}

function extremesOf(formula: Formula): number[] {
  switch (formula.kind) {
    case 'dice':
      return extremesOfTerm(formula);
    case 'number':
      return [formula.value];
    case 'function': {
      const range = rangeOf(formula.of);
      return (holdsZero(range) ? [...range, 0] : range).map(FUNCTIONS[formula.name]);
    }
    case 'operation': {
      const right = rangeOf(formula.right);
      if (formula.operator === '/' && holdsZero(right)) {
        throw new NotationError(`That ${right[0] === right[1] ? 'would' : 'could'} divide by zero`);
      }
      const operate = OPERATORS[formula.operator];
      return rangeOf(formula.left).flatMap((left) => right.map((value) => operate(left, value)));
    }
  }
}

function extremesOfTerm(term: Term): number[] {
  const kept = Math.min(term.keep?.count ?? term.count, term.count);
  const fewest = Math.max(kept - (term.drop?.count ?? 0), 0);
  const most = term.count * (term.explode ? LIMITS.diceRepeats + 1 : 1);

  const worths = term.target
    ? [term.target.failure ? -1 : 0, 1]
    : [term.only ? 0 : term.low, term.high, term.min ?? term.low, term.max ?? term.high];
  return worths.flatMap((worth) => [fewest * worth, most * worth]);
}

function holdsZero([least, most]: Range): boolean {
  return least <= 0 && most >= 0;
}
