import type { Patch } from 'immer';

type Path = Patch['path'];

/**
 * An immer patch as it travels. Its path is the first `shared` keys of the path before it, and
 * then the keys that follow. It sets the value at its end. With `shared` below 0 it has no value,
 * and removes what is there: -1 shares no keys, -2 shares one, and so on.
 */
export type Change = [shared: number, ...keysAndValue: unknown[]];

/** Packs what `diff` made, which adds to a list only at its end: so adding is just setting. */
export function packPatches(patches: Patch[]): Change[] {
  let last: Path = [];

  return patches.map(({ op, path, value }) => {
    let shared = 0;
    while (shared < path.length && path[shared] === last[shared]) shared++;
    last = path;

    const change: Change = [op === 'remove' ? -1 - shared : shared];
    for (let key = shared; key < path.length; key++) change.push(path[key]);
    if (op !== 'remove') change.push(value);
    return change;
  });
}

export function unpackPatches(changes: Change[]): Patch[] {
  let path: Path = [];

  return changes.map(([shared, ...rest]) => {
    const removes = shared < 0;
    const value = removes ? undefined : rest.pop();
    path = [...path.slice(0, removes ? -1 - shared : shared), ...rest.filter(isKey)];
    return removes ? { op: 'remove', path } : { op: 'replace', path, value };
  });
}

function isKey(key: unknown): key is Path[number] {
  return typeof key === 'string' || typeof key === 'number';
}
