import { LIMITS } from '@roundkeeper/protocol';
import { FUNCTIONS, OPERATORS, type Formula } from './formula.ts';
import { parseTerm } from './parse-term.ts';
import { NotationError, Reader } from './reader.ts';

export interface Notation {
  formula: Formula;
  /** The formula as it was typed. */
  text: string;
  /** The words after it: "attack" in `1d20 attack`. */
  comment: string;
}

/** Words that were surely meant as part of the formula. As a comment they would change the roll. */
const STRAY_NOTATION =
  /^(\(?\s*\d+(\b|d[\d%f]|p\b)|d[\d%]|(df|k[hl]?|d[hl]|ro?|x)\d*\b|(min|max)\d|[!<>=^%)])/i;

export function parse(notation: string): Notation {
  // Phones and word processors swap these signs in by themselves.
  const reader = new Reader(notation.replace(/[−–]/g, '-').replace(/×/g, '*').replace(/÷/g, '/'));
  const formula = parseSum(reader, 0);
  const text = reader.text.slice(0, reader.at).trim();

  if (!reader.take(/^\s*(#|\/\/)/)) {
    if (/^\S/.test(reader.rest)) reader.expected('+, -, * or /, or a space and a comment,');
    if (STRAY_NOTATION.test(reader.rest.trim())) {
      reader.expected('+, -, * or / (modifiers take no space, and # starts a comment)');
    }
  }
  return { formula, text, comment: notation.slice(reader.at).trim() };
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
