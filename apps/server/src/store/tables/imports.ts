import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NewSession, SessionImport, Store } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { toRun } from './append.ts';
import { pictures } from './pictures.ts';
import { remove } from './sessions.ts';
import { snapshots } from './snapshots.ts';

function importInto(engine: Engine, session: string): SessionImport {
  return {
    async addRows(rows, content) {
      const skipped = await engine.insert([toRun({ session, rows, content })], 'arriving');
      if (skipped.length > 0) throw new Error(`Rows of session ${session} came out of order`);
      await nextTurn();
    },
    addSnapshot: (snapshot, content) => snapshots(engine).saveSnapshot(session, snapshot, content),
    addPicture: (picture) => pictures(engine).savePicture(session, picture),
  };
}

/** Only a restore can bring an id that was here before. */
async function claimId({ db }: Engine, session: NewSession): Promise<void> {
  const { id, game, secret, created } = session;
  const earlier = db.selectFrom('sessions').select('status').where('id', '=', id);
  const status = (await earlier.executeTakeFirst())?.status;
  if (status === 'open') throw new Error(`Session ${id} exists already`);
  if (status) await remove(db, id);

  const trial = session.trial ? 1 : 0;
  await db
    .insertInto('sessions')
    .values({ id, game, secret, created, trial, status: 'arriving', status_since: Date.now() })
    .execute();
}

type Imports = Pick<Store, 'createSession' | 'importSession'>;

/** A session is written while hidden and then shown, so no transaction has to stay open. */
export function imports(engine: Engine): Imports {
  const importSession: Store['importSession'] = async (session, fill) => {
    await claimId(engine, session);

    try {
      await fill(importInto(engine, session.id));
    } catch (error) {
      // If this fails too, a sweep will do it.
      await engine.erase(() => remove(engine.db, session.id)).catch(() => {});
      throw error;
    }

    const { numUpdatedRows } = await engine.db
      .updateTable('sessions')
      .set({ status: 'open', status_since: Date.now() })
      .where('id', '=', session.id)
      .where('status', '=', 'arriving')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Error(`Session ${session.id} took too long to import`);
  };

  return {
    importSession,
    createSession: (session, rows, content) =>
      importSession(session, ({ addRows }) => addRows(rows, content)),
  };
}
