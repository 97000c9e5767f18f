import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { SESSION_TABLES } from './tables/schema.ts';
import { openEngine, openStore } from './open.ts';
import { StoreUnavailable, UnreadableRow } from './contract.ts';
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
  const found = await Promise.all(
    SESSION_TABLES.map((name) => db.selectFrom(name).select('session').execute()),
  );
  return [...new Set(found.flat().map((row) => row.session))];
}

const places = (rows) => rows.map((row) => row.seq);
const entry = (id, seq, value) => ({ id, seq, value: JSON.stringify(value) });
const entries = (count) =>
  Array.from({ length: count }, (_, index) => entry(`p${index}`, 1, index));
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

    expect(await store.markedRows('a', 5, 10)).toEqual([rows[2], rows[0]]);
    expect(await store.markedRows('a', 4, 10)).toEqual([rows[0]]);
  });

  it('lists each session’s last row, and passes over none for a damaged one', async () => {
    const { store, db } = await storeWith('a', 'b', 'c');
    const events = [{ type: 'last' }];
    await store.append([{ session: 'c', rows: [sampleRow(2, { format: 2, events })] }]);
    await db.updateTable('log').set({ body: '{"ev' }).where('session', '=', 'b').execute();

    expect(await store.lastRows('a')).toEqual([
      { id: 'b', game: 'chess', row: undefined },
      { id: 'c', game: 'chess', row: { format: 2, events } },
    ]);
    expect(await store.lastRows('c')).toEqual([]);
  });

  it('names a damaged row', async () => {
    const { store, db } = await storeWith('a');
    await db.updateTable('log').set({ body: '{"ev' }).execute();

    await expect(store.rowsAfter('a', 0, 1)).rejects.toThrow(UnreadableRow);
  });

  it('gives back a row’s format and the size of its references as given', async () => {
    const { store } = await storeWith('a');
    const row = sampleRow(2, { format: 99, refBytes: 0 });
    await store.append([{ session: 'a', rows: [row] }]);

    expect(await store.rowsAfter('a', 0, 2)).toStrictEqual([sampleRow(1), row]);
  });

  it('ends a page with the row that takes it past a megabyte, counted in bytes', async () => {
    const { store } = await storeWith('a');
    const rows = [200_000, 200_000, 200_000, 200_000, 900_000, 1].map((length, index) =>
      sampleRow(index + 2, { mark: 'end', events: [{ type: 'é'.repeat(length) }] }),
    );
    await store.append([{ session: 'a', rows }]);

    expect(places(await store.rowsAfter('a', 0, Infinity))).toEqual([1, 2, 3, 4]);
    expect(places(await store.rowsAfter('a', 5, 10))).toEqual([6]);
    expect(places(await store.markedRows('a', 6, 10))).toEqual([5, 4, 3]);
    expect(places(await store.rowsBefore('a', Infinity, 10, 'public'))).toEqual([7, 6]);
    expect(places(await store.rowsBefore('a', 6, 10, 'gm'))).toEqual([5, 4, 3]);

    // A page that was cut short leaves no read open, which would hide later commits.
    await store.append([{ session: 'a', rows: [sampleRow(8)] }]);
    expect(await store.session('a')).toMatchObject({ head: 8 });
  });

  it('will not open a database from a newer release', async () => {
    const { storage, db } = await storeWith();
    await sql`insert into kysely_migration values ('999-future', '2999-01-01')`.execute(db);

    await expect(openStore(storage)).rejects.toThrow('newer Roundkeeper');
  });
});

describe('content', () => {
  it('is stored with its rows, or not at all', async () => {
    const ids = ['fine', 'behind', 'ahead', 'repeat', 'deleted'];
    const { store } = await storeWith(...ids);
    await store.deleteSession('deleted');
    const content = [entry('p', 2, 'Hello')];

    await store.append([
      { session: 'fine', rows: [sampleRow(2)], content },
      { session: 'behind', rows: [sampleRow(1)], content },
      { session: 'ahead', rows: [sampleRow(3)], content },
      { session: 'repeat', rows: [sampleRow(2, { key: 'key-1' })], content },
      { session: 'deleted', rows: [sampleRow(2)], content },
    ]);

    const kept = await Promise.all(ids.map((id) => store.contentIds(id, '', Infinity)));
    expect(kept).toEqual([['p'], [], [], [], []]);
  });

  it('comes back as it came, for any number of ids', async () => {
    const { store } = await storeWith('b');
    const odd = [entry('odd', 1, 'a\0\x1f\ud800🎲'), { id: 'spaced', seq: 1, value: '[\n\t1 ]' }];
    const content = [...entries(1_300), ...odd];
    await store.createSession(sampleSession('a'), [sampleRow(1)], content);

    const found = await store.content('a', ['absent', 'a\0', ...content.map(({ id }) => id)]);
    expect(found).toEqual(new Map(content.map(({ id, value }) => [id, value])));
    expect(await store.content('a', [])).toEqual(new Map());
    expect(await store.content('b', ['odd'])).toEqual(new Map());
  });

  it.each([
    [
      'an append',
      (store, seq, content) => store.append([{ session: 'a', rows: [sampleRow(seq)], content }]),
    ],
    ['a snapshot', (store, seq, content) => store.saveSnapshot('a', { seq, state: '' }, content)],
    ['new rows', (store, seq, content) => store.replaceRows('a', seq, [sampleRow(1)], content)],
  ])('is replaced by %s only with a later and different value', async (_, write) => {
    const { store, db } = await storeWith('a');
    let seq = 1;
    async function after(...content) {
      await write(store, ++seq, content);
      return db.selectFrom('content').select(['id', 'seq', 'value']).execute();
    }

    const first = entry('notes', 5, 'first');
    expect(await after(first)).toEqual([first]);
    expect(await after(entry('notes', 4, 'older'))).toEqual([first]);
    expect(await after(entry('notes', 5, 'rival'))).toEqual([first]);
    expect(await after(entry('notes', 6, 'first'))).toEqual([first]);
    const saves = [
      entry('notes', 7, 'second'),
      entry('notes', 8, 'third'),
      entry('notes', 9, 'third'),
    ];
    expect(await after(...saves)).toEqual([saves[1]]);
  });

  it('is listed by prefix, up to a row', async () => {
    const { store } = await storeWith();
    const content = ['p_~', 'p_', 'P_1', 'px1', 'p_late'].map((id, at) => entry(id, at + 1, 0));
    await store.createSession(sampleSession('a'), [sampleRow(1)], content);

    expect(await store.contentIds('a', 'p_', 2)).toEqual(['p_', 'p_~']);
    expect(await store.contentIds('a', 'p_', Infinity)).toEqual(['p_', 'p_late', 'p_~']);
  });

  it('is erased by id, in one session only', async () => {
    const { store } = await storeWith();
    for (const id of 'ab') await store.createSession(sampleSession(id), [sampleRow(1)], entries(3));
    await store.eraseContent('a', ['p0', 'p2', 'absent']);
    await store.eraseContent('a', []);

    expect(await store.contentIds('a', '', 1)).toEqual(['p1']);
    expect(await store.contentIds('b', '', 1)).toEqual(['p0', 'p1', 'p2']);
  });
});

describe('replacing rows', () => {
  const reworded = (rows, type) => rows.map((row) => ({ ...row, format: 2, events: [{ type }] }));

  it('overwrites only rows of a lower edition, and then writes the content', async () => {
    const { store } = await storeWith('a', 'b');
    await store.append([{ session: 'a', rows: sampleRows(2, 700) }]);
    const second = reworded(sampleRows(1, 3), 'second');
    const first = reworded(sampleRows(1, 699), 'first');

    await store.replaceRows('a', 2, second, [entry('second', 1, 0)]);
    await store.replaceRows('a', 1, first, [entry('first', 1, 0)]);
    await store.replaceRows('a', 1, reworded(first, 'late'), [entry('late', 1, 0)]);

    expect(await store.rowsAfter('a', 0, 700)).toEqual([
      ...second,
      ...first.slice(3),
      sampleRow(700),
    ]);
    expect(await store.contentIds('a', '', 1)).toEqual(['first', 'second']);
    expect(await store.rowsAfter('b', 0, 1)).toEqual([sampleRow(1)]);
  });

  it('changes no row, and saves no snapshot, if the content is refused', async () => {
    const { store } = await storeWith('a');
    const refused = [entry('p', NaN, 0)];

    const replacing = store.replaceRows('a', 1, reworded([sampleRow(1)], 'new'), refused);
    await expect(replacing).rejects.toThrow(StoreUnavailable);
    const saving = store.saveSnapshot('a', { seq: 1, state: '' }, refused);
    await expect(saving).rejects.toThrow(StoreUnavailable);

    expect(await store.rowsAfter('a', 0, 1)).toEqual([sampleRow(1)]);
    expect(await store.snapshot('a')).toBeUndefined();
  });

  it('turns away a snapshot from before the first row’s edition', async () => {
    const { store } = await storeWith('a');
    await store.replaceRows('a', 5, [sampleRow(1)], []);

    expect(await store.saveSnapshot('a', { seq: 1, state: 'old' }, entries(1), 4)).toBe(false);
    expect(await store.snapshot('a')).toBeUndefined();
    expect(await store.contentIds('a', '', 1)).toEqual([]);
    expect(await store.saveSnapshot('a', { seq: 1, state: 'new' }, [], 5)).toBe(true);
  });

  it('works on a session that is being imported', async () => {
    const { store } = await storeWith();
    const rows = reworded([sampleRow(1)], 'new');
    await store.importSession(sampleSession('a'), async (target) => {
      await target.addRows([sampleRow(1)]);
      await store.replaceRows('a', 1, rows, entries(1));

      expect(await store.rowsAfter('a', 0, 1)).toEqual(rows);
      expect(await store.contentIds('a', '', 1)).toEqual(['p0']);
    });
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
  async function fill(store, id, target) {
    await target.addRows(sampleRows(1, 600));
    await target.addRows(sampleRows(601, 1200), entries(120));
    await store.saveSnapshot(id, { seq: 600, state: '{}' });
    await target.addPicture(portrait);
  }

  it('shows an import only once it is whole', async () => {
    const { store } = await storeWith();
    await store.importSession(sampleSession('a'), async (target) => {
      await fill(store, 'a', target);
      expect(await store.session('a')).toBeUndefined();
      expect(await store.append([{ session: 'a', rows: [sampleRow(1201)] }])).toEqual(['gone']);
    });

    expect(await store.session('a')).toMatchObject({ head: 1200 });
  });

  it('keeps nothing of an import that fails', async () => {
    const { store, db } = await storeWith();
    const importing = store.importSession(sampleSession('a'), async (target) => {
      await fill(store, 'a', target);
      await target.addRows([sampleRow(1300)]);
    });

    await expect(importing).rejects.toThrow('out of order');
    expect(await store.sessions()).toEqual([]);
    expect(await traces(db)).toEqual([]);
  });

  it('deletes all that a session holds, and nothing of another', async () => {
    const { store, db } = await storeWith('b');
    await store.importSession(sampleSession('a'), (target) => fill(store, 'a', target));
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

    await store.importSession(sampleSession('arriving'), async (target) => {
      await target.addRows([sampleRow(1)]);
      await store.sweep(1e12 + 5);
    });

    expect((await traces(db)).sort()).toEqual(['arriving', 'old game', 'played trial']);
  });
});

it('gives every process the same secret, until it is forgotten', async () => {
  const { store, storage } = await storeWith();
  const other = await storeForTest(storage);

  const [first, second] = await Promise.all([
    store.secret('key', () => 'one'),
    other.secret('key', () => 'two'),
  ]);
  expect(first).toBe(second);
  expect(await store.secret('another', () => 'three')).toBe('three');

  await other.forgetSecret('key');
  expect(await store.secret('key', () => 'four')).toBe('four');
});
