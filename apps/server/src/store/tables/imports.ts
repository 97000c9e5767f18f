import type { Kysely } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { NewSession, SessionImport, Store } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { toRun } from './append.ts';
import { pictures } from './pictures.ts';
import type { Status, Tables } from './schema.ts';
import { remove } from './sessions.ts';

function importInto(engine: Engine, { id: session, restore }: NewSession): SessionImport {
  return {
    async addRows(rows, content) {
      const fitted = await engine.addToImport(toRun({ session, restore, rows, content }));
      if (!fitted) throw new Error(`Rows of session ${session} came out of order`);
      await nextTurn();
    },
    addPicture: (picture) => pictures(engine).savePicture(session, picture),
  };
}

/** False if the import has lost its id, to a sweep or to a second restore. */
export async function markImport(
  db: Kysely<Tables>,
  { id, restore = '' }: NewSession,
  status: Status,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('sessions')
    .set({ status, status_since: Date.now() })
    .where('id', '=', id)
    .where('status', '=', 'arriving')
    .where('restore', '=', restore)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Only a restore can bring an id that was here before. */
async function claimId(engine: Engine, session: NewSession): Promise<void> {
  const { db } = engine;
  const { id, game, secret, created, restore = '' } = session;
  const earlier = db.selectFrom('sessions').select('status').where('id', '=', id);
  const status = (await earlier.executeTakeFirst())?.status;
  if (status) {
    // Marked first, so that an import that is still running cannot open what is being removed.
    const { numUpdatedRows } = await db
      .updateTable('sessions')
      .set({ status: 'deleted', status_since: Date.now() })
      .where('id', '=', id)
      .where('status', '<>', 'open')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) throw new Error(`Session ${id} exists already`);
    await remove(engine, id);
  }

  const trial = session.trial ? 1 : 0;
  await db
    .insertInto('sessions')
    .values({
      id,
      game,
      secret,
      created,
      trial,
      restore,
      status: 'arriving',
      status_since: Date.now(),
    })
    .execute();
}

async function abandon(engine: Engine, session: NewSession): Promise<void> {
  const found = engine.db.selectFrom('sessions').select('restore').where('id', '=', session.id);
  if ((await found.executeTakeFirst())?.restore === (session.restore ?? ''))
    await remove(engine, session.id);
}

type Imports = Pick<Store, 'createSession' | 'importSession'>;

/** A session is written while hidden and then shown, so no transaction has to stay open. */
export function imports(engine: Engine): Imports {
  const importSession: Store['importSession'] = async (session, fill) => {
    await claimId(engine, session);

    try {
      await fill(importInto(engine, session));
    } catch (error) {
      // If this fails too, a sweep will do it.
      await engine.erase(() => abandon(engine, session)).catch(() => {});
      throw error;
    }

    if (await markImport(engine.db, session, 'open')) return;
    throw new Error(`Session ${session.id} took too long to import`);
  };

  return {
    importSession,
    createSession: (session, rows, content) =>
      importSession(session, ({ addRows }) => addRows(rows, content)),
  };
}
