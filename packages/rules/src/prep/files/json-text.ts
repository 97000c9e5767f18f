import { LIMITS } from '@roundkeeper/protocol';
import { JSONParser } from '@streamparser/json';
import { quoted, type Problem } from './reading.ts';
import { spelling } from './spelling.ts';

export type Path = PropertyKey[];

export interface JsonText {
  value: unknown;
  /** "Line 12": where a value stands, or else the nearest thing that holds it. */
  locate(path: Path): string;
}

/** A string is matched too, so that nothing inside it is taken for anything else. */
const STRING = String.raw`("[^"\\\n]*(?:\\.[^"\\\n]*)*")`;
const COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, 'g');
const TRAILING_COMMA = new RegExp(String.raw`${STRING}|,(?=\s*[\]}])`, 'g');

const addressOf = (path: Path) => path.map((step) => spelling(String(step))).join('.');

/** Parses JSON as it is written by hand, with comments and trailing commas. */
export function parseJson(text: string): JsonText | Problem {
  const lines = withoutAny(TRAILING_COMMA, withoutAny(COMMENT, text)).split('\n');
  const lineOf = new Map<string, number>();
  const parser = new JSONParser();
  let number = 0;
  let whole: unknown;
  let problem: Problem | undefined;

  parser.onValue = ({ value, key, stack }) => {
    if (stack.length > LIMITS.nesting) {
      const cause = `Its brackets are more than ${LIMITS.nesting} deep, which no sheet's are.`;
      problem ??= { where: `Line ${number}`, cause };
      return;
    }
    const path = [...stack.map((outer) => outer.key), key].filter((step) => step !== undefined);
    if (path.length === 0) whole = value;

    const isPlain = typeof value !== 'object' || value === null;
    if (isPlain && lineOf.has(addressOf(path))) {
      problem ??= { where: `Line ${number}`, cause: `${quoted(key)} is given twice. Keep one.` };
    }
    // An object is complete only at its end, so it takes the line of the first thing in it.
    for (; path.length > 0 && !lineOf.has(addressOf(path)); path.pop()) {
      lineOf.set(addressOf(path), number);
    }
  };

  for (const line of lines) {
    number += 1;
    try {
      parser.write(`${line}\n`);
    } catch {
      const fix = 'Check its quotation marks (") and brackets, and the comma before it.';
      return { where: `Line ${number}`, cause: `${quoted(line.trim())} is not valid JSON. ${fix}` };
    }
  }
  if (!parser.isEnded) {
    return { cause: 'This file is not valid JSON: it is cut short, or lacks a closing bracket.' };
  }

  function locate(path: Path): string {
    if (path.length === 0) return 'Line 1';
    const line = lineOf.get(addressOf(path));
    return line === undefined ? locate(path.slice(0, -1)) : `Line ${line}`;
  }
  return problem ?? { value: whole, locate };
}

/** Line breaks stay, so that lines keep their numbers. */
function withoutAny(pattern: RegExp, text: string): string {
  return text.replace(pattern, (found, string?: string) => string ?? found.replace(/.+/g, ''));
}
