import { sql, type Kysely } from 'kysely';
import type { Store, StoredSession } from '../contract.ts';
import type { Engine } from '../engine.ts';
import type { Notifier } from '../notifier.ts';
import { headOfSession } from './log.ts';
import { deleteInSteps, searchable } from './queries.ts';
import { SESSION_TABLES, type Tables } from './schema.ts';

/** No import takes this long, and no write that raced a deletion is still on its way after it. */
const SETTLED_MS = 60 * 60 * 1000;

const lastPlayed = sql<number>`
  coalesce((select at from log where log.session = sessions.id order by seq desc limit 1), created)`;

function toSession(found: Omit<StoredSession, 'trial'> & { trial: number }): StoredSession {
  return { ...found, trial: found.trial === 1, restore: found.restore || undefined };
}

async function empty(db: Kysely<Tables>, session: string): Promise<void> {
  for (const table of SESSION_TABLES.toReversed()) {
    await deleteInSteps(db, table, session);
  }
}

/** Removes every trace of a session that nobody can see. */
export async function remove(db: Kysely<Tables>, session: string): Promise<void> {
  await empty(db, session);
  await db.deleteFrom('sessions').where('id', '=', session).execute();
}

type Sessions = Pick<Store, 'session' | 'sessions' | 'keepSession' | 'deleteSession' | 'sweep'>;

export function sessions({ db, erase }: Engine, notifier: Notifier): Sessions {
  const open = db
    .selectFrom('sessions')
    .select(['id', 'game', 'secret', 'created', 'trial', 'restore'])
    .select([headOfSession.as('head'), lastPlayed.as('played')])
    .where('status', '=', 'open');

  /** The id stays until a sweep, which finishes the job if we crash or a late write slips in. */
  async function discard(id: string): Promise<void> {
    await db
      .updateTable('sessions')
      .set({ status: 'deleted', status_since: Date.now(), secret: '' })
      .where('id', '=', id)
      .execute();
    notifier.deleted(id);
    await empty(db, id);
  }

  return {
    deleteSession: (id) => erase(() => discard(id)),

    async session(id) {
      const found = await open.where('id', '=', searchable(id)).executeTakeFirst();
      return found && toSession(found);
    },

    async sessions() {
      const found = await open.orderBy('played', 'desc').orderBy('id').execute();
      return found.map(toSession);
    },

    async keepSession(id) {
      await db.updateTable('sessions').set({ trial: 0 }).where('id', '=', id).execute();
    },

    async sweep(trialsBefore) {
      const untouched = open.where('trial', '=', 1).where(lastPlayed, '<', trialsBefore);
      const hidden = db
        .selectFrom('sessions')
        .select(['id', 'status', 'status_since'])
        .where('status', '<>', 'open');
      await erase(async () => {
        for (const { id } of await untouched.execute()) await discard(id);
        for (const { id, status, status_since } of await hidden.execute()) {
          if (status_since < Date.now() - SETTLED_MS) await remove(db, id);
          else if (status === 'deleted') await empty(db, id);
        }
      });
    },
  };
}
