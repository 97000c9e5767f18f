import { LIMITS, refuse, type Refusal, type Roll } from '@roundkeeper/protocol';
import { facesOf, type Dice } from '../dice.ts';
import { FUNCTIONS, OPERATORS, type Formula } from './formula.ts';
import { parse, type Notation } from './parse.ts';
import { NotationError } from './reader.ts';
import { rollTerm, type ThrowDice, type Worked } from './roll-term.ts';
import { likelyDice, vet } from './vet.ts';

export interface FreeRoll {
  total: number;
  rolls: Roll[];
  detail: string[];
  /** The notation without its comment. Rolled again on the same faces, it gives the same total. */
  formula: string;
  comment: string;
}

/** Rolls notation such as `2d20kh + 5 attack`. A refusal comes before any die is thrown. */
export function rollNotation(notation: string, dice: Dice, secret: boolean): FreeRoll | Refusal {
  const read = readNotation(notation);
  if (!('formula' in read)) return read;

  const rolls: Roll[] = [];
  const { value, shown } = work(read.formula, (label, count, sides) => {
    const roll = dice.roll({ label, count, sides, secret });
    rolls.push(roll);
    return facesOf(roll);
  });

  // Adding 0 turns a negative zero, which JSON cannot store, into a plain one.
  const total = Number(value.toFixed(2)) + 0;
  const detail = [`${shown} = ${total}`];
  return { total, rolls, detail, formula: read.text, comment: read.comment };
}

/** How many dice it throws on average, counting repeats. Notation that is refused throws none. */
export function likelyDiceIn(notation: string): number {
  const read = readNotation(notation.trim());
  return 'formula' in read ? likelyDice(read.formula) : 0;
}

function readNotation(notation: string): Notation | Refusal {
  if (notation.length > LIMITS.notation) {
    return refuse(
      'roll_too_large',
      `A roll is at most ${LIMITS.notation} characters long`,
      'limit',
    );
  }
  try {
    const read = parse(notation);
    vet(read.formula);
    return read;
  } catch (error) {
    if (error instanceof NotationError) return error.refusal;
    throw error;
  }
}

function work(formula: Formula, throwDice: ThrowDice): Worked {
  switch (formula.kind) {
    case 'dice':
      return rollTerm(formula, throwDice);
    case 'number':
      return { value: formula.value, shown: String(formula.value) };
    case 'function': {
      const { value, shown } = work(formula.of, throwDice);
      return {
        value: FUNCTIONS[formula.name](value),
        shown: formula.name === '-' ? `-${shown}` : `${formula.name}(${shown})`,
      };
    }
    case 'operation': {
      const left = work(formula.left, throwDice);
      const right = work(formula.right, throwDice);
      return {
        value: OPERATORS[formula.operator](left.value, right.value),
        shown: `${left.shown} ${formula.operator} ${right.shown}`,
      };
    }
  }
}
