import type { Patch } from 'immer';

type Key = Patch['path'][number];
type Fields = Record<string, unknown>;

/**
 * How the parts of an object or a list changed, as it travels: `[key, change, key, change…]`.
 * A change is `[]` to remove the part, `[list]` to set it to a list, any longer list to change its
 * own parts, and anything else to set it to that.
 */
export type Changes = unknown[];

const REMOVED = Object.freeze([]);

/**
 * It skips whatever the two share by reference, so it costs only as much as the change. A field
 * that is `undefined` counts as absent.
 */
export function changesBetween(before: object, after: object): Changes {
  return changesOfFields(fieldsOf(before), fieldsOf(after)) ?? [];
}

function fieldsOf(value: object): Fields {
  return isFields(value) ? value : { ...value };
}

/** A changed copy, which shares with the original whatever did not change. */
export function withChanges<Value extends object>(value: Value, changes: Changes): Value {
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value);

  for (let at = 0; at < changes.length; at += 2) {
    const [key, change] = changes.slice(at, at + 2);
    if (isKey(key)) changePart(copy, key, change);
  }
  return copy;
}

function changePart(whole: object, key: Key, change: unknown): void {
  if (!Array.isArray(change)) Reflect.set(whole, key, change);
  else if (change.length === 1) Reflect.set(whole, key, change[0]);
  else if (change.length > 1) Reflect.set(whole, key, withChanges(Reflect.get(whole, key), change));
  else if (Array.isArray(whole)) whole.splice(Number(key), 1);
  else Reflect.deleteProperty(whole, key);
}

export function patchesOf(changes: Changes, path: Key[] = []): Patch[] {
  return changes.flatMap((key, at) =>
    at % 2 === 0 && isKey(key) ? patchesAt([...path, key], changes[at + 1]) : [],
  );
}

/** The immer patches that turn one JSON object into another. */
export function diff(before: object, after: object): Patch[] {
  return patchesOf(changesBetween(before, after));
}

function patchesAt(path: Key[], change: unknown): Patch[] {
  if (!Array.isArray(change)) return [{ op: 'replace', path, value: change }];
  if (change.length === 0) return [{ op: 'remove', path }];
  if (change.length === 1) return [{ op: 'replace', path, value: change[0] }];
  return patchesOf(change, path);
}

/** Undefined if the two are equal. */
function changeOf(before: unknown, after: unknown): unknown {
  if (before === after) return undefined;
  if (after === undefined) return REMOVED;
  if (Array.isArray(after)) return Array.isArray(before) ? changeOfList(before, after) : [after];
  return isFields(before) && isFields(after) ? changesOfFields(before, after) : after;
}

function changesOfFields(before: Fields, after: Fields): Changes | undefined {
  let changes: Changes | undefined;
  let unmatched = 0;

  for (const key in before) if (before[key] !== undefined) unmatched += 1;
  for (const key in after) {
    const was = before[key];
    if (was !== undefined) unmatched -= 1;
    if (was !== after[key]) changes = plus(changes, key, changeOf(was, after[key]));
  }
  // Counting spares a second look-up of every key, which is the dear part.
  if (unmatched === 0) return changes;

  for (const key in before) {
    if (before[key] !== undefined && !(key in after)) changes = plus(changes, key, REMOVED);
  }
  return changes;
}

function changeOfList(before: unknown[], after: unknown[]): unknown {
  let changes: Changes | undefined;

  for (let index = 0; index < after.length; index++) {
    changes = plus(changes, index, changeOf(before[index], after[index]));
  }
  for (let index = before.length - 1; index >= after.length; index--) {
    changes = plus(changes, index, REMOVED);
  }

  // A list of plain values that has shifted, such as a turn order, is shorter sent whole.
  const changed = (changes?.length ?? 0) / 2;
  const hasShifted = changed > 1 && changed * 3 > after.length && typeof after[0] !== 'object';
  return hasShifted ? [after] : changes;
}

function plus(changes: Changes | undefined, key: Key, change: unknown): Changes | undefined {
  if (change === undefined) return changes;
  if (!changes) return [key, change];
  changes.push(key, change);
  return changes;
}

/** Whether a JSON value is an object, and not a list. */
export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isKey(value: unknown): value is Key {
  return typeof value === 'string' || typeof value === 'number';
}
