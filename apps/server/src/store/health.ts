import type { Kysely } from 'kysely';
import { StoreUnavailable, type Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Writes a session that is already deleted, which nobody sees and a sweep removes. */
async function tryWriting(db: Kysely<Tables>): Promise<void> {
  const status_since = Date.now();
  await db
    .insertInto('sessions')
    .values({ id: '', game: '', secret: '', created: 0, trial: 0, status: 'deleted', status_since })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ status_since }))
    .execute();
}

/** A full disk still answers reads. So after a failed append, a ping has to write. */
export function withHealth(
  db: Kysely<Tables>,
  append: Store['append'],
): Pick<Store, 'append' | 'ping'> {
  let inDoubt = false;

  return {
    async append(appends) {
      const outcomes = await append(appends);
      inDoubt = outcomes.some((outcome) => outcome instanceof StoreUnavailable);
      return outcomes;
    },

    async ping() {
      if (inDoubt) await tryWriting(db);
      else await db.selectFrom('sessions').select('id').limit(1).execute();
      inDoubt = false;
    },
  };
}
