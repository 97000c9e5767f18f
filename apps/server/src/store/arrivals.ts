import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Engine } from './engine.ts';
import { erase } from './erase.ts';
import { toRun } from './lines.ts';
import { pictures } from './pictures.ts';
import { snapshots } from './snapshots.ts';
import type { Arrival, NewSession, Store } from './store.ts';

function arrival(engine: Engine, session: string): Arrival {
  return {
    async addRows(rows) {
      const skipped = await engine.insert([toRun(session, rows)], 'arriving');
      if (skipped.length > 0) throw new Error(`Rows of session ${session} arrived out of order`);
      await nextTurn();
    },
    addSnapshot: (snapshot) => snapshots(engine.db).saveSnapshot(session, snapshot),
    addPicture: (picture) => pictures(engine.db).savePicture(session, picture),
  };
}

/** Only a restore can bring an id that was here before. */
async function claimId({ db }: Engine, session: NewSession): Promise<void> {
  const { id, game, secret, created } = session;
  const earlier = db.selectFrom('sessions').select('status').where('id', '=', id);
  const status = (await earlier.executeTakeFirst())?.status;
  if (status === 'open') throw new Error(`Session ${id} exists already`);
  if (status) await erase(db, id);

  const trial = session.trial ? 1 : 0;
  await db
    .insertInto('sessions')
    .values({ id, game, secret, created, trial, status: 'arriving', status_since: Date.now() })
    .execute();
}

type Arrivals = Pick<Store, 'createSession' | 'importSession'>;

/** A session is written while hidden and then shown, so no transaction has to stay open. */
export function arrivals(engine: Engine): Arrivals {
  const importSession: Store['importSession'] = async (session, fill) => {
    await claimId(engine, session);

    try {
      await fill(arrival(engine, session.id));
    } catch (error) {
      // If this fails too, a sweep will do it.
      await erase(engine.db, session.id).catch(() => {});
      throw error;
    }

    const { numUpdatedRows } = await engine.db
      .updateTable('sessions')
      .set({ status: 'open', status_since: Date.now() })
      .where('id', '=', session.id)
      .where('status', '=', 'arriving')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Error(`Session ${session.id} took too long to arrive`);
  };

  return {
    importSession,
    createSession: (session, rows) => importSession(session, ({ addRows }) => addRows(rows)),
  };
}
