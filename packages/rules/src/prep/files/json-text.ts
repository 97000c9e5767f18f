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

/** The line of a value, and the places of its parts by their spelling. */
interface Place {
  line: number;
  parts?: Map<string, Place>;
}

/** Parses JSON as it is written by hand, with comments and trailing commas. */
export function parseJson(text: string): JsonText | Problem {
  const lines = withoutAny(TRAILING_COMMA, withoutAny(COMMENT, text)).split('\n');
  const places = new Map<unknown, Required<Place>>();
  const spellings = new Map<PropertyKey, string>();
  const parser = new JSONParser();
  let number = 0;
  let whole: unknown;
  let problem: Problem | undefined;

  parser.onValue = ({ value, key, parent, stack }) => {
    if (stack.length > LIMITS.nesting) {
      const cause = `Its brackets are more than ${LIMITS.nesting} deep, which no sheet's are.`;
      problem ??= { where: `Line ${number}`, cause };
      return;
    }
    if (key === undefined) return void (whole = value);

    // An object is complete only at its end, so it takes the line of the first thing in it.
    const place = places.get(value) ?? { line: number };
    const holder = places.get(parent) ?? { line: place.line, parts: new Map() };
    places.set(parent, holder);

    const spelt = spellings.get(key) ?? spelling(String(key));
    spellings.set(key, spelt);
    if (holder.parts.has(spelt)) {
      problem ??= {
        where: `Line ${place.line}`,
        cause: `${quoted(key)} is given twice. Keep one.`,
      };
    }
    holder.parts.set(spelt, place);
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
    let place: Place = { ...places.get(whole), line: 1 };
    for (const step of path) {
      const part = place.parts?.get(spelling(String(step)));
      if (!part) break;
      place = part;
    }
    return `Line ${place.line}`;
  }
  return problem ?? { value: whole, locate };
}

/** Line breaks stay, so that lines keep their numbers. */
function withoutAny(pattern: RegExp, text: string): string {
  return text.replace(pattern, (found, string?: string) => string ?? found.replace(/.+/g, ''));
}
