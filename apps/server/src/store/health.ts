import type { Kysely } from 'kysely';
import { randomBytes } from 'node:crypto';
import { StoreUnavailable, type Store } from './contract.ts';
import type { Tables } from './tables/schema.ts';

/** A disk that is nearly full may still take a few bytes, though no commit would fit. */
const BALLAST_BYTES = 32_000;

/** Writes a session that is already deleted, which nobody sees and a sweep removes. */
async function tryWriting(db: Kysely<Tables>): Promise<void> {
  const fresh = { secret: randomBytes(BALLAST_BYTES).toString('hex'), status_since: Date.now() };
  await db
    .insertInto('sessions')
    .values({ id: '', game: '', created: 0, trial: 0, status: 'deleted', ...fresh })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fresh))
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
