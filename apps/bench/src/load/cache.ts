import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../../', import.meta.url));

/** What the benchmark builds. Every tool ignores this folder, and it is safe to delete. */
export const CACHE = `${ROOT}node_modules/.cache/bench/`;

/** For what is slow to make, and is made only if a run needs it. */
export function lazy<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => (made ??= make());
}
