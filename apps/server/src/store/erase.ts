import type { Kysely } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tables } from './tables.ts';

/** Deletes a little at a time, so that a long session's end does not stall the other tables. */
async function inSteps(
  db: Kysely<Tables>,
  table: 'log' | 'snapshots',
  session: string,
  step: number,
): Promise<void> {
  const some = db.selectFrom(table).select('seq').where('session', '=', session).limit(step);
  const deletion = db.deleteFrom(table).where('session', '=', session).where('seq', 'in', some);

  while ((await deletion.executeTakeFirstOrThrow()).numDeletedRows > 0) await nextTurn();
}

export async function eraseContents(db: Kysely<Tables>, session: string): Promise<void> {
  await db.deleteFrom('pictures').where('session', '=', session).execute();
  await inSteps(db, 'snapshots', session, 50);
  await inSteps(db, 'log', session, 500);
}

/** Removes every trace of a session that nobody can see. */
export async function erase(db: Kysely<Tables>, session: string): Promise<void> {
  await eraseContents(db, session);
  await db.deleteFrom('sessions').where('id', '=', session).execute();
}
