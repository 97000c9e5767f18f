import type * as z from 'zod';
import type { Path } from './json-text.ts';
import { normalise } from './normalise.ts';
import { MOST_PROBLEMS, quoted } from './reading.ts';
import { isAmbiguous } from './spelling.ts';

/** What is wrong with one value of a file. Every kind of file words it alike. */
export interface Fault {
  path: Path;
  /** Follows the name of the field: "is “lots”, but must be a whole number". */
  complaint: string;
  /** "Fill it in" */
  remedy?: string;
}

/** More choices than these are too many to list. */
const MOST_CHOICES = 20;

const TYPES: Partial<Record<string, string>> = {
  number: 'a whole number',
  int: 'a whole number',
  boolean: 'true or false',
  string: 'text in quotation marks',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};

/** Checks what a file holds against a schema, once its spelling is normalised. */
export function check<Value>(
  schema: z.ZodType<Value>,
  typed: unknown,
): { value: Value; faults?: undefined } | { faults: Fault[] } {
  const normalised = normalise(schema, typed);
  const parsed = schema.safeParse(normalised);
  return parsed.success ? { value: parsed.data } : { faults: faultsIn(parsed.error, normalised) };
}

export function faultsIn({ issues }: z.ZodError, checked: unknown): Fault[] {
  return issues
    .slice(0, MOST_PROBLEMS)
    .flatMap((issue) => faultsOf(issue, issue.path.reduce(fieldOf, checked)));
}

/** A field is called by its own key, and an entry of a list by its place: "Entry 2 of foes". */
export function sentence({ path, complaint, remedy }: Fault, field = nameOf(path)): string {
  return remedy ? `${field} ${complaint}. ${remedy}.` : `${field} ${complaint}.`;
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
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => stray([...path, key]));
  if (issue.code === 'invalid_key') return [stray(path)];

  const remedy = 'Fill it in';
  if (value === undefined) return [{ path, complaint: 'is missing', remedy }];

  const isEmpty = Array.isArray(value)
    ? value.length === 0 && issue.code === 'too_small'
    : typeof value === 'string' && value.trim() === '';
  return [
    isEmpty
      ? { path, complaint: 'is empty', remedy }
      : { path, complaint: complaintOf(issue, value) },
  ];
}

function stray(path: Path): Fault {
  return {
    path,
    complaint: 'is not a field that belongs there',
    remedy: 'Correct its spelling, or take it out',
  };
}

function complaintOf(issue: z.core.$ZodIssue, value: unknown): string {
  const must = (rule: string) => `is ${quoted(value)}, but must be ${rule}`;
  const oneOf = (choices: readonly unknown[] = []) =>
    choices.length > 0 && choices.length <= MOST_CHOICES
      ? must(`one of: ${choices.join(', ')}`)
      : `is ${quoted(value)}, which Roundkeeper does not know`;

  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'number') return notAnInteger(value);
      return must(TYPES[issue.expected] ?? issue.expected);
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return oneOf('options' in issue ? issue.options : []);
    case 'too_small':
      if (Array.isArray(value)) return `needs at least ${issue.minimum} entries`;
      return must(`${issue.minimum} or more`);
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
