import { checkInput, isFields, refuse, type Checked } from '@roundkeeper/protocol';
import type * as z from 'zod';
import { mapParts, plain } from './passages.ts';

const MOST_NAMED = 3;

type Fields = Record<string, unknown>;
type Key = number | string;
type Entries = Map<Key, unknown>;

/** One field that two people changed in different ways. What was removed is `undefined`. */
export interface Clash {
  /** The names of the fields that lead to it. An entry of a list goes by its own name. */
  path: string[];
  mine: unknown;
  theirs: unknown;
}

export interface Merge<Value> {
  merged: Value;
  clashes: Clash[];
}

/** Merges two changes to one text. `settle` chooses between the two versions of a part that clashes. */
export type TextMerge = (
  base: string,
  mine: string,
  theirs: string,
  settle: (mine: string, theirs: string) => unknown,
) => string;

type Settle = (clash: Clash, base: unknown) => unknown;

/**
 * Makes the changes that lead from `base` to `edited` in `current`, which others may have changed
 * too. Changes to different fields, or to different entries of a list, all stand. In a clash the
 * edit's value is taken, unless `yields` says otherwise. A text is one field, unless `mergeText` is given.
 */
export function mergeEdit<Value>(
  base: Value,
  edited: Value,
  current: Value,
  yields: (clash: Clash) => boolean = () => false,
  mergeText?: TextMerge,
): Merge<Value> {
  const clashes: Clash[] = [];
  function choose(clash: Clash): unknown {
    clashes.push(clash);
    return yields(clash) ? clash.theirs : clash.mine;
  }

  const merged = merge(base, edited, current, [], (clash, was) => {
    const { path, mine, theirs } = clash;
    const areTexts =
      typeof was === 'string' && typeof mine === 'string' && typeof theirs === 'string';
    if (!mergeText || !areTexts) return choose(clash);
    return mergeText(was, mine, theirs, (ours, others) =>
      choose({ path, mine: ours, theirs: others }),
    );
  });
  // Each part comes from the same place in one of the three, so it has their shape.
  return { merged: merged as Value, clashes };
}

/**
 * What a command that edits a whole value comes to. Without a `base` it replaces the value. Two
 * changes that are each valid may not be so together, which is why the result is checked again.
 */
export function applyEdit<Value>(
  schema: z.ZodType<Value>,
  base: Value | undefined,
  edited: Value,
  current: Value,
  mergeText?: TextMerge,
): Checked<Value> {
  if (base === undefined || isSame(base, current)) return { data: keeping(current, edited) };

  const { merged, clashes } = mergeEdit(base, edited, current, undefined, mergeText);
  if (clashes.length > 0) {
    const all = new Set(clashes.map(({ path }) => path.join(' ') || 'this'));
    const fields = [...all].slice(0, MOST_NAMED);
    return {
      refusal: refuse(
        'edit_conflict',
        `Somebody else has changed ${fields.join(', ')} too.`,
        'stale',
      ),
    };
  }
  const checked = checkInput(schema, plain(merged));
  if (!checked.refusal) return { data: merged };

  const message = `That does not fit with what somebody else has changed. ${checked.refusal.message}`;
  return { refusal: refuse('edit_conflict', message, 'stale') };
}

/** A passage that was sent again unchanged stays the one that it was. */
function keeping<Value>(current: Value, edited: Value): Value {
  if (isSame(current, edited)) return current;
  if (!isFields(current) || !isFields(edited)) return edited;
  return { ...edited, ...mapParts(edited, (part, key) => keeping(current[key], part)) };
}

/** Whether two JSON values read the same, in whatever order their fields are. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Object.is(one, other)) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((entry, at) => isSame(entry, other[at]));
  }
  if (!isFields(one) || !isFields(other))
    return typeof one === 'string' && plain(one) === plain(other);
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

function merge(
  base: unknown,
  mine: unknown,
  theirs: unknown,
  path: string[],
  settle: Settle,
): unknown {
  if (isSame(base, mine)) return theirs;
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;

  if (Array.isArray(mine) && Array.isArray(theirs)) {
    return mergeLists(Array.isArray(base) ? base : [], mine, theirs, path, settle);
  }
  if (!isFields(mine) || !isFields(theirs)) return settle({ path, mine, theirs }, base);

  const before = isFields(base) ? base : {};
  const fields = Object.keys({ ...theirs, ...mine }).map((key) => [
    key,
    merge(before[key], mine[key], theirs[key], [...path, key], settle),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The order is that of whoever changed it. The other's additions keep their places in it. */
function mergeLists(
  base: unknown[],
  mine: unknown[],
  theirs: unknown[],
  path: string[],
  settle: Settle,
): unknown[] {
  const before: Entries = new Map(base.entries());
  const [ours, others] = [identify(base, mine), identify(base, theirs)];
  const kept = [...ours.keys()].filter((key) => typeof key === 'number');
  const iReordered = !isSame(
    kept,
    kept.toSorted((a, b) => a - b),
  );

  return (iReordered ? interleave(ours, others) : interleave(others, ours))
    .map((key) => {
      const name = nameOf(ours.get(key) ?? others.get(key));
      return merge(before.get(key), ours.get(key), others.get(key), [...path, name], settle);
    })
    .filter((entry) => entry !== undefined);
}

/** The keys of `leading`, with each that only `other` has put before the one that follows it there. */
function interleave(leading: Entries, other: Entries): Key[] {
  const ahead = new Map<Key, Key[]>();
  let run: Key[] = [];
  for (const key of other.keys()) {
    if (!leading.has(key)) {
      run.push(key);
    } else {
      ahead.set(key, run);
      run = [];
    }
  }
  return [...[...leading.keys()].flatMap((key) => [...(ahead.get(key) ?? []), key]), ...run];
}

/** How an entry is known again, surest first: as it was, by its name, or as it was but for that. */
const LIKENESSES: ((entry: unknown) => string)[] = [
  canonical,
  nameOf,
  (entry) => canonical(isFields(entry) ? { ...entry, name: undefined } : entry),
];

/**
 * A list's entries, in order, under keys that hold across edits: the place in `base` of the entry
 * that each one was or, for a new one, its name. So two people who add the same thing add it once.
 */
function identify(base: unknown[], list: unknown[]): Entries {
  const origins = new Map<number, number>();

  for (const likeness of LIKENESSES) {
    const taken = new Set(origins.values());
    const free = new Map<string, number[]>();
    for (const [origin, entry] of [...base.entries()].reverse()) {
      if (taken.has(origin)) continue;
      const like = likeness(entry);
      const alike = free.get(like) ?? [];
      alike.push(origin);
      free.set(like, alike);
    }

    for (const [place, entry] of list.entries()) {
      const origin = origins.has(place) ? undefined : free.get(likeness(entry))?.pop();
      if (origin !== undefined) origins.set(place, origin);
    }
  }

  const entries: Entries = new Map();
  const namesakes = new Map<string, number>();
  for (const [place, entry] of list.entries()) {
    const origin = origins.get(place);
    const name = nameOf(entry);
    if (origin === undefined) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
    entries.set(origin ?? `${namesakes.get(name)} ${name}`, entry);
  }
  return entries;
}

/** An entry's own name, or that of the thing that it holds, or else all its words. */
function nameOf(entry: unknown): string {
  if (!isFields(entry)) return String(entry);

  const parts = Object.values(entry);
  const named = [entry, ...parts].filter(isFields).find(({ name }) => typeof name === 'string');
  const words = parts.filter((part) => typeof part === 'string');
  return named ? String(named.name) : words.join(' ');
}

function canonical(value: unknown): string {
  const sorted = (fields: Fields) => Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify({ value }, (_, part: unknown) =>
    isFields(part) ? Object.fromEntries(sorted(part)) : part,
  );
}
