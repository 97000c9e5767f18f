import type { Kysely } from 'kysely';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import { bounded } from './log.ts';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Besides saving space, gzip carries a checksum, by which a damaged snapshot is known. */
function unpack(bytes: Uint8Array): string | undefined {
  try {
    return gunzipSync(Buffer.from(bytes)).toString();
  } catch {
    return undefined;
  }
}

type Snapshots = Pick<Store, 'saveSnapshot' | 'snapshot'>;

export function snapshots(db: Kysely<Tables>): Snapshots {
  const snapshot: Store['snapshot'] = async (session, seq = Infinity) => {
    const found = await db
      .selectFrom('snapshots')
      .select(['seq', 'state'])
      .where('session', '=', session)
      .where('seq', '<=', bounded(seq))
      .orderBy('seq', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!found) return undefined;

    const state = unpack(found.state);
    return state === undefined ? snapshot(session, found.seq - 1) : { seq: found.seq, state };
  };

  return {
    snapshot,

    async saveSnapshot(session, { seq, state }) {
      await db
        .insertInto('snapshots')
        .values({ session, seq, state: gzipSync(state, { level: constants.Z_BEST_SPEED }) })
        .onConflict((conflict) =>
          conflict
            .columns(['session', 'seq'])
            .doUpdateSet((row) => ({ state: row.ref('excluded.state') })),
        )
        .execute();
    },
  };
}
