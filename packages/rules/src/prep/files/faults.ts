import type * as z from 'zod';
import type { Path } from './json-text.ts';
import { mend } from './mend.ts';
import { MOST_PROBLEMS, quoted } from './reading.ts';
import { isAmbiguous } from './spelling.ts';

/** What is wrong with one value of a file. Every kind of file words it alike. */
export interface Fault {
  path: Path;
  /** Follows the name of the field: "is “lots”, but must be a whole number". */
  complaint: string;
}

const TYPES: Partial<Record<string, string>> = {
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  string: 'text in quotation marks',
  array: 'a list in [ ]',
  object: 'fields in { }',
};

/** Checks what a file holds against a schema, once its spelling is mended. */
export function check<Value>(
  schema: z.ZodType<Value>,
  typed: unknown,
): { value: Value; faults?: undefined } | { faults: Fault[] } {
  const mended = mend(schema, typed);
  const parsed = schema.safeParse(mended);
  if (parsed.success) return { value: parsed.data };

  const issues = parsed.error.issues.slice(0, MOST_PROBLEMS);
  return { faults: issues.flatMap((issue) => faultsOf(issue, issue.path.reduce(fieldOf, mended))) };
}

/** A field is called by its own key, and an entry of a list by its place: "Entry 2 of foes". */
export function sentence({ path, complaint }: Fault, field = nameOf(path)): string {
  return `${field} ${complaint}.`;
}

export function notAnInteger(value: unknown): string {
  return typeof value === 'string' && isAmbiguous(value)
    ? `is ${quoted(value)}, which could mean thousands or decimals. Write it in digits alone`
    : `is ${quoted(value)}, but must be a whole number`;
}

function nameOf(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'The file';
  if (typeof last !== 'number') return String(last);
  return `Entry ${last + 1} of ${String(path.at(-2) ?? 'the list')}`;
}

function fieldOf(holder: unknown, field: PropertyKey): unknown {
  return holder instanceof Object ? Reflect.get(holder, field) : undefined;
}

function faultsOf(issue: z.core.$ZodIssue, value: unknown): Fault[] {
  if (issue.code !== 'unrecognized_keys') {
    return [{ path: issue.path, complaint: complaintOf(issue, value) }];
  }
  const complaint = 'is not a field that belongs there. Correct its spelling, or take it out';
  return issue.keys.map((key) => ({ path: [...issue.path, key], complaint }));
}

function complaintOf(issue: z.core.$ZodIssue, value: unknown): string {
  if (value === undefined) return 'is missing. Fill it in';
  if (typeof value === 'string' && value.trim() === '') return 'is empty. Fill it in';
  const must = (rule: string) => `is ${quoted(value)}, but must be ${rule}`;

  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'number') return notAnInteger(value);
      return must(TYPES[issue.expected] ?? issue.expected);
    case 'invalid_value':
      return must(`one of: ${issue.values.join(', ')}`);
    case 'invalid_union':
      return must(`one of: ${('options' in issue ? issue.options : [])?.join(', ')}`);
    case 'too_small':
      return Array.isArray(value) ? 'is empty. Fill it in' : must(`${issue.minimum} or more`);
    case 'too_big':
      if (Array.isArray(value)) return `has ${value.length} entries, but may have ${issue.maximum}`;
      return must(`at most ${issue.maximum}${typeof value === 'string' ? ' characters long' : ''}`);
    default:
      // The rest are our own checks, each of which has words of its own.
      return typeof value === 'string'
        ? `is ${quoted(value)}, which ${issue.message}`
        : issue.message;
  }
}
