import type { Patch } from 'immer';

type Path = Patch['path'];

/**
 * An immer patch as it travels. Its path is the first `shared` keys of the path before it, and
 * then `rest`. With a value it sets what is there, and without one it removes it.
 */
export type Change = [shared: number, rest: Path, value?: unknown];

/** Packs what `diff` made, which adds to a list only at its end: so adding is just setting. */
export function packPatches(patches: Patch[]): Change[] {
  let last: Path = [];

  return patches.map(({ op, path, value }) => {
    let shared = 0;
    while (shared < path.length && path[shared] === last[shared]) shared++;
    last = path;

    const rest = path.slice(shared);
    return op === 'remove' ? [shared, rest] : [shared, rest, value];
  });
}

export function unpackPatches(changes: Change[]): Patch[] {
  let path: Path = [];

  return changes.map(([shared, rest, value]) => {
    path = [...path.slice(0, shared), ...rest];
    return value === undefined ? { op: 'remove', path } : { op: 'replace', path, value };
  });
}
