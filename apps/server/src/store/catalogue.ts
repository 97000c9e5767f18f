import { sql } from 'kysely';
import type { Bell } from './bell.ts';
import type { Engine } from './engine.ts';
import { erase, eraseContents } from './erase.ts';
import { searchable } from './lines.ts';
import { headOfSession } from './log.ts';
import type { Store, StoredSession } from './store.ts';

/** No import takes this long, and no write that raced a deletion is still on its way after it. */
const SETTLED_MS = 60 * 60 * 1000;

const lastPlayed = sql<number>`
  coalesce((select at from log where log.session = sessions.id order by seq desc limit 1), created)`;

function toSession(found: Omit<StoredSession, 'trial'> & { trial: number }): StoredSession {
  return { ...found, trial: found.trial === 1 };
}

type Catalogue = Pick<Store, 'session' | 'sessions' | 'keepSession' | 'deleteSession' | 'sweep'>;

export function catalogue({ db }: Engine, bell: Bell): Catalogue {
  const open = db
    .selectFrom('sessions')
    .select(['id', 'game', 'secret', 'created', 'trial'])
    .select([headOfSession.as('head'), lastPlayed.as('played')])
    .where('status', '=', 'open');

  /** The id stays until a sweep, which finishes the job if we crash or a late write slips in. */
  async function deleteSession(id: string): Promise<void> {
    await db
      .updateTable('sessions')
      .set({ status: 'deleted', status_since: Date.now(), secret: '' })
      .where('id', '=', id)
      .execute();
    bell.deleted(id);
    await eraseContents(db, id);
  }

  return {
    deleteSession,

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
      for (const { id } of await untouched.execute()) await deleteSession(id);

      const leftovers = db
        .selectFrom('sessions')
        .select('id')
        .where('status', '<>', 'open')
        .where('status_since', '<', Date.now() - SETTLED_MS);
      for (const { id } of await leftovers.execute()) await erase(db, id);
    },
  };
}
