import { LIMITS } from '@roundkeeper/protocol';
import { commentOf, holdsNotation, labelAt } from './comment.ts';
import { FUNCTIONS, OPERATORS, type Formula } from './formula.ts';
import { parseTerm } from './parse-term.ts';
import { NotationError, Reader } from './reader.ts';

export interface Notation {
  formula: Formula;
  /** The formula in plain signs, without any words. */
  text: string;
  /** The words in and after it: "slashing, fire" in `1d8 slashing + 2d6 fire`. */
  comment: string;
}

export function parse(notation: string): Notation {
  const reader = new Reader(notation);
  const formula = parseSum(reader, 0);
  const text = reader.formula.replace(/\s+/g, ' ').trim();

  if (!reader.take(/^\s*(#|\/\/)/)) {
    if (!/^($|\s|\[|\(\p{L})/u.test(reader.rest)) {
      reader.expected('+, -, * or /, or a space and a comment,');
    }
    if (holdsNotation(reader.rest.trim())) {
      reader.expected(
        '+, -, * or / (modifiers take no space, labels go in [brackets], and # starts a comment)',
      );
    }
  }
  const closing = reader.rest.trim() === '' ? '' : notation.slice(reader.at);
  return { formula, text, comment: commentOf([...reader.labels, closing]) };
}

function parseSum(reader: Reader, depth: number): Formula {
  return parseChain(reader, /^\s*[+-]/, () =>
    parseChain(reader, /^\s*(\*|\/(?!\/))/, () => parseSigned(reader, depth)),
  );
}

function parseChain(reader: Reader, signs: RegExp, parseOperand: () => Formula): Formula {
  let left = parseOperand();
  for (;;) {
    const operator = reader.takeKey(signs, OPERATORS);
    if (operator === undefined) return left;
    left = { kind: 'operation', operator, left, right: parseOperand() };
  }
}

function parseSigned(reader: Reader, depth: number): Formula {
  const negative = reader.take(/^\s*[+-]?\s*/) === '-';
  const value = parseValue(reader, depth);
  const label = labelAt(reader.rest, depth > 0);
  if (label !== undefined) reader.takeLabel(label.length);
  return negative ? { kind: 'function', name: '-', of: value } : value;
}

function parseValue(reader: Reader, depth: number): Formula {
  const term = parseTerm(reader);
  if (term) return term;

  const value = reader.number(/^\d+(\.\d+)?/);
  if (value !== undefined) return { kind: 'number', value };

  const name = reader.takeKey(/^(abs|ceil|floor|round|)(?=\s*\()/, FUNCTIONS);
  if (name === undefined) return reader.expected('dice such as 2d6, or a number,');
  if (depth === LIMITS.diceBrackets) {
    throw new NotationError(`Brackets go at most ${LIMITS.diceBrackets} deep`, 'limit');
  }

  reader.take(/^\s*\(/);
  const of = parseSum(reader, depth + 1);
  if (!reader.take(/^\s*\)/)) reader.expected('a closing bracket');
  return { kind: 'function', name, of };
}
