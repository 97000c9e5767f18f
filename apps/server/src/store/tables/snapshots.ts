import { sql } from 'kysely';
import { constants, gunzipSync, gzipSync } from 'node:zlib';
import type { Store } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { contentWrites } from './content.ts';
import { bounded } from './queries.ts';

/** Besides saving space, gzip carries a checksum, by which a damaged snapshot is known. */
function unpack(bytes: Uint8Array): string | undefined {
  try {
    return gunzipSync(Buffer.from(bytes)).toString();
  } catch {
    return undefined;
  }
}

type Snapshots = Pick<Store, 'saveSnapshot' | 'snapshot'>;

export function snapshots({ db, isSqlite, writeIf }: Engine): Snapshots {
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
      const packed = gzipSync(state, { level: constants.Z_BEST_SPEED });
      // The lock keeps the row at this edition until the snapshot is in. SQLite has one writer.
      const lock = isSqlite ? sql`` : sql`for share`;
      const firstEdition = sql`select edition from log where session = ${session} and seq = 1 ${lock}`;
      const save = sql`
        insert into snapshots (session, seq, state) select ${session}, ${seq}, ${packed}
        where coalesce((${firstEdition}), 0) <= ${bounded(edition)}
        on conflict (session, seq) do update set state = excluded.state`;

      const rest = contentWrites(session, content).map((write) => write.compile(db));
      return writeIf(save.compile(db), rest);
    },
  };
}
