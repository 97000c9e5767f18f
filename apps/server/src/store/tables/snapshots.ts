import type { Kysely } from 'kysely';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import type { Store } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { writeContent } from './content.ts';
import { bounded } from './queries.ts';
import type { Tables } from './schema.ts';

/** Besides saving space, gzip carries a checksum, by which a damaged snapshot is known. */
function unpack(bytes: Uint8Array): string | undefined {
  try {
    return gunzipSync(Buffer.from(bytes)).toString();
  } catch {
    return undefined;
  }
}

async function write(db: Kysely<Tables>, snapshot: Tables['snapshots']): Promise<void> {
  await db
    .insertInto('snapshots')
    .values(snapshot)
    .onConflict((conflict) =>
      conflict
        .columns(['session', 'seq'])
        .doUpdateSet((row) => ({ state: row.ref('excluded.state') })),
    )
    .execute();
}

type Snapshots = Pick<Store, 'saveSnapshot' | 'snapshot'>;

export function snapshots({ db, isSqlite }: Engine): Snapshots {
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

    async saveSnapshot(session, { seq, state }, content = [], edition = Infinity) {
      const packed = { session, seq, state: gzipSync(state, { level: constants.Z_BEST_SPEED }) };

      return db.transaction().execute(async (transaction) => {
        // The lock keeps the row at this edition until the snapshot is in. SQLite has one writer.
        const first = await transaction
          .selectFrom('log')
          .select('edition')
          .where('session', '=', session)
          .where('seq', '=', 1)
          .$if(!isSqlite, (query) => query.forShare())
          .executeTakeFirst();
        if (first && first.edition > edition) return false;

        await write(transaction, packed);
        await writeContent(transaction, session, content);
        return true;
      });
    },
  };
}
