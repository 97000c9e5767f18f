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

function diffValues(before: unknown, after: unknown, path: Path, patches: Patch[]): void {
  if (Array.isArray(before) && Array.isArray(after)) {
    diffLists(before, after, path, patches);
  } else if (isFields(before) && isFields(after)) {
    diffFields(before, after, path, patches);
  } else {
    patches.push({ op: 'replace', path, value: after });
  }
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
  const inside: Patch[] = [];
  const common = Math.min(before.length, after.length);

  for (let index = 0; index < common; index++) {
    if (before[index] !== after[index]) {
      diffValues(before[index], after[index], [...path, index], inside);
    }
  }
  for (let index = common; index < after.length; index++) {
    inside.push({ op: 'add', path: [...path, index], value: after[index] });
  }
  for (let index = before.length - 1; index >= common; index--) {
    inside.push({ op: 'remove', path: [...path, index] });
  }

  // Every patch repeats its path, so a list that has mostly changed is shorter sent whole.
  const mostlyChanged = inside.length > 1 && inside.length * 2 > after.length && isFlat(after);
  if (mostlyChanged) patches.push({ op: 'replace', path, value: after });
  else for (const patch of inside) patches.push(patch);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isFlat(list: unknown[]): boolean {
  return list.every((item) => typeof item !== 'object');
}
