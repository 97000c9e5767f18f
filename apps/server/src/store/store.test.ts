import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openEngine, openStore } from './open.ts';
import { StoreUnavailable, UnreadableRow } from './store.ts';
import {
  sampleRow,
  sampleRows,
  sampleSession,
  storageForTest,
  storeForTest,
} from './testing/samples.ts';

/** `db` goes behind the store's back. */
async function storeWith(...sessions) {
  const storage = await storageForTest();
  const store = await storeForTest(storage, ...sessions);
  const { db } = await openEngine(storage);
  onTestFinished(() => db.destroy());
  return { store, storage, db };
}

async function traces(db) {
  const tables = ['log', 'snapshots', 'pictures'];
  const found = await Promise.all(
    tables.map((name) => db.selectFrom(name).select('session').execute()),
  );
  return [...new Set(found.flat().map((row) => row.session))];
}

const places = (rows) => rows.map((row) => row.seq);
const portrait = { id: 'face', type: 'image/png', bytes: Buffer.from([0, 255, 10, 92]) };

describe('appending', () => {
  it('stores several sessions in one commit, for whoever opens the store next', async () => {
    const { store, storage } = await storeWith('a', 'b');
    const outcomes = await store.append([
      { session: 'b', rows: sampleRows(2, 4) },
      { session: 'a', rows: sampleRows(2, 2) },
    ]);

    const other = await storeForTest(storage);
    expect(outcomes).toEqual(['stored', 'stored']);
    expect(await other.rowsAfter('b', 0, 10)).toEqual(sampleRows(1, 4));
    expect(await other.session('b')).toEqual({ ...sampleSession('b'), head: 4, played: 1e12 + 4 });
    expect(Object.fromEntries(await other.heads(['a', 'b', 'c']))).toEqual({ a: 2, b: 4 });
  });

  it('stores each session whole or not at all, whatever befalls the others', async () => {
    const { store } = await storeWith(
      'fine',
      'behind',
      'ahead',
      'repeat',
      'deleted',
      'broken',
      'last',
    );
    await store.append([{ session: 'behind', rows: [sampleRow(2, { key: 'rival' })] }]);
    await store.deleteSession('deleted');

    const outcomes = await store.append([
      { session: 'fine', rows: sampleRows(2, 3) },
      { session: 'behind', rows: sampleRows(2, 3) },
      { session: 'ahead', rows: sampleRows(3, 4) },
      { session: 'repeat', rows: [sampleRow(2), sampleRow(3, { key: 'key-1' })] },
      { session: 'deleted', rows: sampleRows(2, 3) },
      { session: 'broken', rows: [sampleRow(2), sampleRow(3, { at: NaN })] },
      { session: 'last', rows: sampleRows(2, 3) },
    ]);

    const failed = expect.any(StoreUnavailable);
    expect(outcomes).toEqual([
      'stored',
      'conflict',
      'conflict',
      'conflict',
      'gone',
      failed,
      'stored',
    ]);
    const heads = Object.fromEntries((await store.sessions()).map(({ id, head }) => [id, head]));
    expect(heads).toEqual({ fine: 3, behind: 2, ahead: 1, repeat: 1, broken: 1, last: 3 });
  });

  it('lets exactly one of two racing writers win each session', async () => {
    const ids = ['a', 'b', 'c', 'd'];
    const { store, storage } = await storeWith(...ids);
    const rival = await storeForTest(storage);

    for (let seq = 2; seq < 20; seq++) {
      const appends = (key) => ids.map((session) => ({ session, rows: [sampleRow(seq, { key })] }));
      const [ours, theirs] = await Promise.all([
        store.append(appends(`ours-${seq}`)),
        rival.append(appends(`theirs-${seq}`).reverse()),
      ]);
      theirs.reverse();

      for (const [index, id] of ids.entries()) {
        expect([ours[index], theirs[index]].sort()).toEqual(['conflict', 'stored']);
        const winner = ours[index] === 'stored' ? 'ours' : 'theirs';
        expect(await store.rowByKey(id, `${winner}-${seq}`)).toMatchObject({ seq });
      }
    }
  });

  it.each(['a\0b', '\ud800', 'two\nlines', '"\\{},', '__proto__', '🎲 שלום', 'NULL', ''])(
    'gives back %j as it came',
    async (text) => {
      const { store } = await storeWith('a');
      const row = sampleRow(2, { key: text, events: [{ type: 'said', z: text, [text]: 1 }] });
      await store.append([{ session: 'a', rows: [row] }]);

      const stored = await store.rowByKey('a', text);
      expect(stored).toEqual(row);
      expect(JSON.stringify(stored.events)).toBe(JSON.stringify(row.events));
      expect(await store.session(`a${text}!`)).toBeUndefined();
      expect(await store.picture('a', text)).toBeUndefined();
    },
  );
});

describe('reading', () => {
  it('pages in both directions', async () => {
    const { store } = await storeWith('a', 'b');
    await store.append([{ session: 'a', rows: sampleRows(2, 9) }]);

    expect(places(await store.rowsAfter('a', 3, 2))).toEqual([4, 5]);
    expect(places(await store.rowsBefore('a', 5, 2, 'gm'))).toEqual([4, 3]);
    expect(places(await store.rowsBefore('a', Infinity, 2, 'gm'))).toEqual([9, 8]);
    expect(await store.rowsAfter('b', 1, 10)).toEqual([]);
    expect(await store.rowByKey('b', 'key-2')).toBeUndefined();
  });

  it('gives a reader only the rows that they may see', async () => {
    const { store } = await storeWith('a');
    const audiences = ['seats', [], ['bo', 'a_n'], ['A_N', 'ann', 'a_nn'], ['all']];
    const rows = audiences.map((seenBy, index) => sampleRow(index + 2, { seenBy }));
    await store.append([{ session: 'a', rows }]);

    const seen = async (reader) => places(await store.rowsBefore('a', Infinity, 10, reader));
    expect(await seen('gm')).toEqual([6, 5, 4, 3, 2, 1]);
    expect(await seen({ seat: 'a_n' })).toEqual([4, 2, 1]);
    expect(await seen('public')).toEqual([1]);
  });

  it('finds the marked rows', async () => {
    const { store } = await storeWith('a');
    const rows = [sampleRow(2, { mark: 'start' }), sampleRow(3), sampleRow(4, { mark: 'end' })];
    await store.append([{ session: 'a', rows }]);

    expect(await store.markedRows('a', 0, 10)).toEqual([rows[0], rows[2]]);
    expect(await store.markedRows('a', 2, 10)).toEqual([rows[2]]);
  });

  it('names a damaged row, and one from a newer release', async () => {
    const { store, db } = await storeWith('a', 'b');
    await db.updateTable('log').set({ body: '{"ev' }).where('session', '=', 'a').execute();
    await db.updateTable('log').set({ format: 99 }).where('session', '=', 'b').execute();

    await expect(store.rowsAfter('a', 0, 1)).rejects.toThrow(UnreadableRow);
    await expect(store.rowsAfter('b', 0, 1)).rejects.toThrow('newer Roundkeeper');
  });

  it('will not open a database from a newer release', async () => {
    const { storage, db } = await storeWith();
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(db);

    await expect(openStore(storage)).rejects.toThrow('newer Roundkeeper');
  });
});

describe('snapshots and pictures', () => {
  it('gives the nearest snapshot, passing over a damaged one until it is replaced', async () => {
    const { store, db } = await storeWith('a');
    for (const seq of [10, 20, 30]) await store.saveSnapshot('a', { seq, state: `🎲 ${seq}` });

    expect(await store.snapshot('a')).toEqual({ seq: 30, state: '🎲 30' });
    expect(await store.snapshot('a', 20)).toMatchObject({ seq: 20 });
    expect(await store.snapshot('a', 9)).toBeUndefined();

    await db
      .updateTable('snapshots')
      .set({ state: randomBytes(40) })
      .where('seq', '=', 30)
      .execute();
    expect(await store.snapshot('a')).toMatchObject({ seq: 20 });

    await store.saveSnapshot('a', { seq: 30, state: 'rebuilt' });
    expect(await store.snapshot('a')).toEqual({ seq: 30, state: 'rebuilt' });
  });

  it('keeps a picture for its own session', async () => {
    const { store } = await storeWith('a', 'b');
    await store.savePicture('a', portrait);
    await store.savePicture('a', { ...portrait, type: 'image/webp' });

    expect(await store.picture('a', 'face')).toEqual(portrait);
    expect(await store.pictures('a')).toEqual([{ id: 'face', size: 4 }]);
    expect(await store.picture('b', 'face')).toBeUndefined();

    await store.deletePicture('a', 'face');
    expect(await store.pictures('a')).toEqual([]);
  });

  it('counts what it holds', async () => {
    const { store } = await storeWith('a');
    const before = await store.size();
    await store.savePicture('a', { ...portrait, bytes: randomBytes(1_000_000) });

    expect((await store.size()) - before).toBeGreaterThan(900_000);
  });
});

describe('importing and deleting', () => {
  async function fill(arrival) {
    await arrival.addRows(sampleRows(1, 600));
    await arrival.addRows(sampleRows(601, 1200));
    await arrival.addSnapshot({ seq: 600, state: '{}' });
    await arrival.addPicture(portrait);
  }

  it('shows an import only once it is whole', async () => {
    const { store } = await storeWith();
    await store.importSession(sampleSession('a'), async (arrival) => {
      await fill(arrival);
      expect(await store.session('a')).toBeUndefined();
      expect(await store.append([{ session: 'a', rows: [sampleRow(1201)] }])).toEqual(['gone']);
    });

    expect(await store.session('a')).toMatchObject({ head: 1200 });
  });

  it('keeps nothing of an import that fails', async () => {
    const { store, db } = await storeWith();
    const importing = store.importSession(sampleSession('a'), async (arrival) => {
      await fill(arrival);
      await arrival.addRows([sampleRow(1300)]);
    });

    await expect(importing).rejects.toThrow('out of order');
    expect(await store.sessions()).toEqual([]);
    expect(await traces(db)).toEqual([]);
  });

  it('deletes all that a session holds, and nothing of another', async () => {
    const { store, db } = await storeWith('b');
    await store.importSession(sampleSession('a'), fill);
    const listener = vi.fn();
    store.listen(listener);
    await store.deleteSession('a');

    expect(await store.session('a')).toBeUndefined();
    expect(await traces(db)).toEqual(['b']);
    expect(listener).toHaveBeenCalledWith({ type: 'deleted', session: 'a' });
  });

  it('sweeps away untouched trials and old leftovers only', async () => {
    const { store, db } = await storeWith('old game', 'interrupted');
    await store.createSession(sampleSession('old trial', { trial: true }), [sampleRow(1)]);
    await store.createSession(sampleSession('played trial', { trial: true }), sampleRows(1, 9));
    const interrupted = db.updateTable('sessions').where('id', '=', 'interrupted');
    await interrupted.set({ status: 'arriving', status_since: 0 }).execute();

    await store.importSession(sampleSession('arriving'), async (arrival) => {
      await arrival.addRows([sampleRow(1)]);
      await store.sweep(1e12 + 5);
    });

    expect((await traces(db)).sort()).toEqual(['arriving', 'old game', 'played trial']);
  });
});
