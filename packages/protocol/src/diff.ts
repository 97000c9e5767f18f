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

/** A patch repeats its path, which costs about as many bytes as this many values do. */
const VALUES_PER_PATCH = 3;

function diffValues(before: unknown, after: unknown, path: Path, patches: Patch[]): void {
  const start = patches.length;

  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patches);
  else if (isFields(before) && isFields(after)) diffFields(before, after, path, patches);
  else patches.push({ op: 'replace', path, value: after });

  const spare = (patches.length - start - 1) * VALUES_PER_PATCH;
  if (spare > 0 && roomAfter(after, spare) >= 0) {
    patches.length = start;
    patches.push({ op: 'replace', path, value: after });
  }
}

/** Counts the values inside off against `room`, and stops as soon as there are too many. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null) return room - 1;

  for (const inner of Object.values(value)) {
    room = roomAfter(inner, room);
    if (room < 0) break;
  }
  return room;
}

function diffFields(before: Fields, after: Fields, path: Path, patches: Patch[]): void {
  for (const key in after) {
    const was = before[key];
    const value = after[key];
    if (was === value || value === undefined) continue;

    if (was === undefined) patches.push({ op: 'add', path: [...path, key], value });
    else diffValues(was, value, [...path, key], patches);
  }
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) {
      patches.push({ op: 'remove', path: [...path, key] });
    }
  }
}

function diffLists(before: unknown[], after: unknown[], path: Path, patches: Patch[]): void {
  const common = Math.min(before.length, after.length);

  for (let index = 0; index < common; index++) {
    if (before[index] !== after[index]) {
      diffValues(before[index], after[index], [...path, index], patches);
    }
  }
  for (let index = common; index < after.length; index++) {
    patches.push({ op: 'add', path: [...path, index], value: after[index] });
  }
  for (let index = before.length - 1; index >= common; index--) {
    patches.push({ op: 'remove', path: [...path, index] });
  }
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
