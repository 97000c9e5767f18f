import type { Kysely } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NoRoom } from '../engine.ts';
import type { Tables } from './schema.ts';

const LARGEST_SEQ = 2 ** 31 - 1;
const MOST_AT_ONCE = 512;

/** Lets a caller pass `Infinity` for "no bound", which an integer column cannot be compared with. */
export function bounded(seq: number): number {
  return Math.min(seq, LARGEST_SEQ);
}

/** An id from outside may hold a NUL, which no stored id does, and which Postgres would refuse. */
export function searchable(id: string): string {
  return id.replaceAll('\0', '\uFFFD');
}

/** Each length of list is another prepared statement, so every batch's is a power of two. */
export function* batches<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0, size = MOST_AT_ONCE; start < items.length; start += size) {
    while (start + size > items.length) size /= 2;
    yield items.slice(start, start + size);
  }
}

/** Lists for `in`. They are padded to a power of two, so that a short one is a single query. */
export function* idLists(ids: string[]): Generator<string[]> {
  for (let start = 0; start < ids.length; start += MOST_AT_ONCE) {
    const list = ids.slice(start, start + MOST_AT_ONCE).map(searchable);
    while (!Number.isInteger(Math.log2(list.length))) list.push(list[0] ?? '');
    yield list;
  }
}

/** The column that tells a session's entries apart, and how many of them one step deletes. */
const STEPS = {
  log: ['seq', 500],
  content: ['id', 50],
  snapshots: ['seq', 20],
  pictures: ['id', 2],
  subscriptions: ['id', 50],
  webhooks: ['version', 1],
  mentions: ['seat', 50],
} as const;

/** Deletes a little at a time, so that a long session's end does not hold up other commits. */
export async function deleteInSteps(
  db: Kysely<Tables>,
  table: keyof typeof STEPS,
  session: string,
): Promise<void> {
  const [key, most] = STEPS[table];
  const entries = db.selectFrom(table).select(key).where('session', '=', session).orderBy(key);

  for (let step: number = most; await entries.limit(1).executeTakeFirst(); await nextTurn()) {
    try {
      const some = entries.limit(step);
      await db.deleteFrom(table).where('session', '=', session).where(key, 'in', some).execute();
    } catch (error) {
      // Zeroing what it deletes takes as much room in the write-ahead log as the entries have.
      if (!(error instanceof NoRoom) || step === 1) throw error;
      step = Math.ceil(step / 4);
    }
  }
}
