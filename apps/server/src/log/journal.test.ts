import { expect, it } from 'vitest';
import { firstMove, raceTable, say } from '../testing/race.ts';
import { storedText } from './testing.ts';

const pagesOf = async (caller) => Object.values((await caller.view()).view.table.pages);
const pinsOf = async (caller, query) => (await caller.feed({ pinned: true, ...query })).entries;
const textsOf = (entries) => entries.map(({ text }) => text);

async function create(caller, page) {
  await caller.send({ type: 'page.put', ...page });
  return (await pagesOf(caller)).at(-1).id;
}

it('stores only the latest save of a page, and nothing once it is deleted', async () => {
  const { server, session, mara } = await raceTable();
  const id = await create(mara, { title: 'Clues', text: 'Draft 0.' });
  for (let n = 1; n <= 5; n++) await mara.send({ type: 'page.put', id, text: `Draft ${n}.` });

  await server.restart();
  expect((await storedText(server, session.id)).match(/Draft \d/g)).toEqual(['Draft 5']);

  await mara.send({ type: 'page.put', id, secret: true });
  await mara.send({ type: 'page.remove', id });
  expect(await storedText(server, session.id)).not.toMatch(/Draft|Clues/);
});

it('keeps no hash of any save of a deleted page, which would give short words away', async () => {
  const { server, session, mara } = await raceTable();
  const id = await create(mara, { title: 'Clues', text: 'One' });
  for (const text of ['Two', 'Two']) await mara.send({ type: 'page.put', id, text });
  await create(mara, { title: 'Debts' });
  await mara.send({ type: 'page.remove', id });

  const rows = await server.store.rowsBefore(session.id, Infinity, 5, 'gm');
  const hashed = rows.reverse().map(({ fingerprint }) => fingerprint !== '');
  expect(hashed).toEqual([false, false, false, true, true]);
});

it('never lets a row that everybody saw read as what was written in secret later', async () => {
  const { server, session, mara } = await raceTable();
  const id = await create(mara, { title: 'Clues', text: 'Open' });
  await mara.send({ type: 'page.put', id, text: 'Xyzzy', secret: true });

  const [hiding, making] = await server.store.rowsBefore(session.id, Infinity, 2, 'public');
  const textOf = async ({ events }) => {
    const passage = events[0].page.text.slice(1, -2);
    return (await server.store.content(session.id, [passage])).get(passage);
  };
  expect([await textOf(making), await textOf(hiding)]).toEqual(['"Open"', '"Xyzzy"']);
});

it('exports notes that were deleted and begun again', async () => {
  const { server, gm } = await raceTable();
  await gm.send({ type: 'notes.write', text: 'Old' });
  await gm.send({ type: 'page.remove', id: 'notes' });
  await gm.send({ type: 'notes.write', text: 'New' });

  const copy = await server.api.import(await gm.export());
  const pages = await pagesOf(server.api.session(copy.id, copy.token));
  expect(pages).toMatchObject([{ title: 'GM notes', text: 'New' }]);
});

it('goes on after an import: its pages, handouts, pins and recaps', async () => {
  const { server, gm, mara } = await raceTable();
  const id = await create(mara, { title: 'Clues', text: 'One' });
  await mara.send({ type: 'page.put', id, text: 'Two', secret: true });
  await mara.send({ type: 'page.put', id, text: 'Three', secret: false });
  const letter = await create(gm, { title: 'Letter', text: 'Xyzzy', kind: 'handout' });
  const [given] = (await gm.send({ type: 'page.give', id: letter })).feed;
  await gm.send({ type: 'page.put', id: letter, text: 'Xyzzy again' });
  await gm.send({ type: 'entry.pin', entry: given.id });
  await gm.send({ type: 'evening.end' });

  const copy = await server.api.import(await gm.export());
  const host = server.api.session(copy.id, copy.token);
  expect(await pagesOf(host)).toEqual(await pagesOf(gm));
  expect(textsOf(await pinsOf(host))).toEqual(['A handout: Letter']);

  await host.send({ type: 'page.put', id, text: 'Four' });
  await host.send({ type: 'page.remove', id: letter });
  await server.restart();
  expect(textsOf(await pagesOf(host))).toEqual(['Four', '- A handout: […]']);
  expect((await host.view()).view.table.pins).toBe(0);
  expect(await storedText(server, copy.id)).not.toContain('Xyzzy');
});

it('searches only the pages that the caller may read', async () => {
  const { gm, mara } = await raceTable();
  const id = await create(mara, { title: 'Debts', text: 'We rest. The café wants 10.\nSoon.' });
  await create(gm, { title: 'Debts', text: 'The cafe is a front', secret: true });

  const find = (caller) => caller.json('/pages', { query: { search: 'debts CAFE' } });
  expect(await find(mara)).toEqual({ pages: [{ id, excerpt: 'The café wants 10.' }] });
  expect((await find(gm)).pages).toHaveLength(2);
});

it('shows a pin to those who could read its line, as that line reads now', async () => {
  const { session, gm, mara } = await raceTable();
  const theo = await session.join('Theo');
  const pin = async (caller, command) => {
    const [{ id }] = (await caller.send(command)).feed;
    for (let taps = 0; taps < 2; taps++) await caller.send({ type: 'entry.pin', entry: id });
    return id;
  };
  const said = await pin(mara, say('North'));
  const whispered = await pin(mara, { type: 'chat.whisper', text: 'Psst' });
  const moved = await pin(mara, await firstMove(mara));

  const idsOf = async (caller, query) => (await pinsOf(caller, query)).map(({ id }) => id);
  expect(await idsOf(mara)).toEqual([said, whispered, moved]);
  expect(await idsOf(theo)).toEqual([said, moved]);
  expect(await idsOf(gm, { before: moved, limit: 1 })).toEqual([whispered]);
  expect((await session.spectator.view()).view.table.pins).toBe(2);
  await expect(theo.send({ type: 'entry.pin', entry: whispered })).rejects.toMatchObject({
    problem: { reason: 'no_such_entry' },
  });

  await gm.send({ type: 'rewind.undo' });
  await gm.send({ type: 'entry.remove', entry: said });
  expect(await pinsOf(theo)).toMatchObject([{ id: moved, voided: true }]);
  expect((await theo.view()).view.table.pins).toBe(1);

  await theo.send({ type: 'entry.unpin', entry: moved });
  expect(textsOf(await pinsOf(gm))).toEqual(['Psst']);
});
