import { sql } from 'kysely';
import type { Store, StoredSession } from '../contract.ts';
import type { Engine } from '../engine.ts';
import type { Notifier } from '../notifier.ts';
import { deleteInSteps, searchable } from './queries.ts';
import { SESSION_TABLES } from './schema.ts';

/** No import takes this long, and no write that raced a deletion is still on its way after it. */
const SETTLED_MS = 60 * 60 * 1000;

function toSession(found: Omit<StoredSession, 'trial'> & { trial: number }): StoredSession {
  return { ...found, trial: found.trial === 1, restore: found.restore || undefined };
}

async function empty({ db, clearTail }: Engine, session: string): Promise<void> {
  await clearTail(session, { keep: false });
  for (const table of SESSION_TABLES.toReversed()) {
    await deleteInSteps(db, table, session);
  }
}

/** Removes every trace of a session that nobody can see. */
export async function remove(engine: Engine, session: string): Promise<void> {
  await empty(engine, session);
  await engine.db.deleteFrom('sessions').where('id', '=', session).execute();
}

type Sessions = Pick<Store, 'session' | 'sessions' | 'keepSession' | 'deleteSession' | 'sweep'>;

export function sessions(engine: Engine, notifier: Notifier): Sessions {
  const { db, erase } = engine;

  async function open() {
    const last = await engine.lastLine();
    return db
      .selectFrom('sessions')
      .select(['id', 'game', 'secret', 'created', 'trial', 'restore'])
      .select(sql<number>`coalesce(${last('seq')}, 0)`.as('head'))
      .select(sql<number>`coalesce(${last('at')}, created)`.as('played'))
      .where('status', '=', 'open');
  }

  /** The id stays until a sweep, which finishes the job if we crash or a late write slips in. */
  async function discard(id: string): Promise<void> {
    await db
      .updateTable('sessions')
      .set({ status: 'deleted', status_since: Date.now(), secret: '' })
      .where('id', '=', id)
      .execute();
    notifier.deleted(id);
    await empty(engine, id);
  }

  return {
    deleteSession: (id) => erase(() => discard(id)),

    async session(id) {
      const found = await (await open()).where('id', '=', searchable(id)).executeTakeFirst();
      return found && toSession(found);
    },

    async sessions() {
      const found = await (await open()).orderBy('played', 'desc').orderBy('id').execute();
      return found.map(toSession);
    },

    async keepSession(id) {
      await db.updateTable('sessions').set({ trial: 0 }).where('id', '=', id).execute();
    },

    async sweep(trialsBefore) {
      const hidden = db
        .selectFrom('sessions')
        .select(['id', 'status', 'status_since'])
        .where('status', '<>', 'open');
      await erase(async () => {
        const trials = await (await open()).where('trial', '=', 1).execute();
        for (const { id, played } of trials) if (played < trialsBefore) await discard(id);
        for (const { id, status, status_since } of await hidden.execute()) {
          if (status_since < Date.now() - SETTLED_MS) await remove(engine, id);
          else if (status === 'deleted') await empty(engine, id);
        }
      });
    },
  };
}
