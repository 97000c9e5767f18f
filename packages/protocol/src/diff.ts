import type { Patch } from 'immer';

type Path = Patch['path'];
type Fields = Record<string, unknown>;

/**
 * The immer patches that turn one JSON value into another. It skips whatever the two share by
 * reference, so it costs only as much as the change. A field that is `undefined` counts as absent.
 */
export function diff(before: unknown, after: unknown): Patch[] {
  const patches: Patch[] = [];
  if (before !== after) diffValues(before, after, [], patches);
  return patches;
}

/** `path` grows and shrinks as the walk goes, and is copied only for a patch. */
function diffValues(before: unknown, after: unknown, path: Path, patches: Patch[]): void {
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patches);
  else if (isFields(before) && isFields(after)) diffFields(before, after, path, patches);
  else patches.push({ op: 'replace', path: path.slice(), value: after });
}

function diffFields(before: Fields, after: Fields, path: Path, patches: Patch[]): void {
  for (const key in after) {
    if (before[key] !== after[key]) diffAt(key, before[key], after[key], path, patches);
  }
  for (const key in before) {
    if (before[key] !== undefined && !(key in after))
      diffAt(key, before[key], undefined, path, patches);
  }
}

function diffLists(before: unknown[], after: unknown[], path: Path, patches: Patch[]): void {
  const start = patches.length;

  for (let index = 0; index < after.length; index++) {
    if (before[index] !== after[index]) diffAt(index, before[index], after[index], path, patches);
  }
  for (let index = before.length - 1; index >= after.length; index--) {
    diffAt(index, before[index], undefined, path, patches);
  }

  // A list of plain values that has shifted, such as a turn order, is shorter sent whole.
  const changes = patches.length - start;
  if (changes > 1 && changes * 3 > after.length && typeof after[0] !== 'object') {
    patches.length = start;
    patches.push({ op: 'replace', path: path.slice(), value: after });
  }
}

function diffAt(
  key: Path[number],
  was: unknown,
  value: unknown,
  path: Path,
  patches: Patch[],
): void {
  path.push(key);
  if (value === undefined) patches.push({ op: 'remove', path: path.slice() });
  else if (was === undefined) patches.push({ op: 'add', path: path.slice(), value });
  else diffValues(was, value, path, patches);
  path.pop();
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
