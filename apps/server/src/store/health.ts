import { sql, type Kysely } from 'kysely';
import { randomBytes } from 'node:crypto';
import { StoreUnavailable, type Store } from './contract.ts';
import type { Tables } from './tables/schema.ts';

/** A disk that is nearly full may still take a few bytes, though no commit would fit. */
const BALLAST_BYTES = 32_000;
/** Anybody may ask, as often as they like, and each probe is a flush. */
const TRUSTED_MS = 1_000;
/** A probe can wait behind other writes, or on a database that has frozen. */
const MOST_WAIT_MS = 3_000;

/** Writes a session that is already deleted, which nobody sees and a sweep removes. */
async function probe(db: Kysely<Tables>, bytes: number): Promise<void> {
  const fresh = { secret: randomBytes(bytes).toString('hex'), status_since: Date.now() };
  await db
    .insertInto('sessions')
    .values({ id: '', game: '', created: 0, trial: 0, status: 'deleted', ...fresh })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(fresh))
    .execute();
  // Postgres locks each table by itself.
  await sql`delete from log where false`.execute(db);
}

function inTime(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new StoreUnavailable('The database does not answer'));
    const timer = setTimeout(late, MOST_WAIT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A database that is locked, full or read-only still answers reads. So a ping has to write. */
export function withHealth(
  db: Kysely<Tables>,
  append: Store['append'],
): Pick<Store, 'append' | 'ping'> {
  let failing = false;
  let wroteAt = -Infinity;
  let probing: Promise<void> | undefined;

  async function check(): Promise<void> {
    try {
      await probe(db, failing ? BALLAST_BYTES : 8);
      failing = false;
      wroteAt = performance.now();
    } catch (error) {
      failing = true;
      throw error;
    } finally {
      probing = undefined;
    }
  }

  return {
    async append(appends) {
      const outcomes = await append(appends);
      if (outcomes.some((outcome) => outcome instanceof StoreUnavailable)) failing = true;
      return outcomes;
    },

    async ping() {
      if (!failing && performance.now() - wroteAt < TRUSTED_MS) return;
      await inTime((probing ??= check()));
    },
  };
}
