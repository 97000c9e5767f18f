/*
 * Version 1.0.0 wrote the fixtures of format 1, and 2.0.0 those of format 2. When one of these tests
 * fails, mend the code: never the files. A new format adds files of its own.
 */

import { plain as untagged } from '@roundkeeper/rules';
import { checkDice } from '@roundkeeper/rules/record';
import { blankSession, headOf } from '@roundkeeper/rules/session';
import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAMES } from '@roundkeeper/rules/games';
import { History, SessionLog, settleLog } from '../log/index.ts';
import { chaptersOf, importInto, wholeFeed } from '../record/testing.ts';
import { hmac } from '../sessions/index.ts';
import { fixture, jsonFixture, serveFixtures } from '../testing/fixtures.ts';
import { startServer, TestSession } from '../testing/index.ts';
import { PNG } from '../testing/pictures.ts';

const GAME_IDS = ['overlord', 'aym', 'ld50'];

const plain = (value) => JSON.parse(JSON.stringify(value));

/** Every change to these feeds' words since 1.0.0, by the line as it was. No figure is among them. */
const REWORDED = {
  'INSPIRATION turns a prompt into Stranger': ['INSPIRATION turns the first prompt into Stranger'],
  // An entrance now ends on the hero's training.
  'Afraid of deep water (−2)': ['Afraid of deep water (−2)', 'Trained: Agilely Sneak +1'],
};

function asToldToday({ text, detail, ...entry }) {
  const reworded = (line) => REWORDED[line] ?? [line];
  return { ...entry, text: reworded(text)[0], detail: detail?.flatMap(reworded) };
}

async function stateOf({ store }, game, id, seq) {
  const log = new SessionLog(store, id, GAMES.get(game));
  const last = await settleLog(log);
  const { table, ...rest } = await new History(log).sessionAt(seq ?? last);
  const { pages, pins, ...others } = table;
  // The notes and handouts are pages now. The GM's view has them as they were.
  const { notes, handouts } = headOf(log.game, { table, ...rest }).gm.table;
  return plain(untagged({ ...rest, table: { ...others, notes, handouts } }));
}

/** Format 1 listed what was taken out, since the words were still in its log. */
function inFormat2({ table: { removedRows, removedSecretPictures, elisions, ...table }, ...rest }) {
  return { table, ...rest };
}

async function expectSameRecord(session, { feeds, picture }, told) {
  for (const [role, recorded] of Object.entries(feeds)) {
    const feed = await wholeFeed(session[role]);
    expect(feed.slice(0, recorded.length)).toMatchObject(recorded);
  }
  for (const [as, recorded] of Object.entries(told)) {
    const { entries } = await session.host.feed({ as, limit: recorded.length + 100 });
    const words = entries.map(({ id, text, body, detail = body?.split('\n'), speaker }) => ({
      id,
      text,
      detail,
      speaker,
    }));
    expect(plain(words.slice(0, recorded.length)), as).toEqual(recorded.map(asToldToday));
  }
  await expectPicture(session, picture);
}

async function expectPicture({ host }, picture) {
  expect(Buffer.from(await (await host.picture(picture)).arrayBuffer())).toEqual(PNG);
}

/** The seed that was live when it was stored still gives the faces that were shown. */
async function expectDiceToHold({ host }) {
  await host.send({ type: 'dice.reveal' });
  await host.send({ type: 'dice.reveal', secret: true });
  const file = Buffer.from(await (await host.export()).arrayBuffer());
  expect(await checkDice([file], { hmac })).toMatchObject({ failures: [], unchecked: 0 });
}

/** A later release may add to a view, but takes nothing from it. */
async function expectSameTable(session, { views, pinned, chapters, picture }, told) {
  const { host } = session;
  for (const [as, view] of Object.entries(views)) {
    expect((await host.view({ as })).view, as).toMatchObject(view);
  }
  for (const [as, recorded] of Object.entries(told)) {
    const { entries } = await host.feed({ as, limit: 500 });
    const words = entries.map(({ id, text, body, detail, speaker, secret, voided }) =>
      plain({ id, text, body, detail, speaker, secret, voided }),
    );
    expect(words.slice(0, recorded.length), as).toEqual(recorded);
  }
  expect((await host.feed({ pinned: true })).entries.map(({ id }) => id)).toEqual(pinned);
  expect(await chaptersOf(host)).toMatchObject(chapters);
  await expectPicture(session, picture);
}

function withoutSeeds({ table: { seed, secretSeed, ...table }, ...view }) {
  return { ...view, table };
}

let format1;
let format2;
let fresh;

beforeAll(async () => {
  format1 = await serveFixtures(1);
  format2 = await serveFixtures(2);
  fresh = await startServer();
});
afterAll(() => Promise.all([format1.close(), format2.close(), fresh.close()]));

describe.each(GAME_IDS)('a session of %s in format 1', async (game) => {
  const recorded = await jsonFixture(1, `${game}.expected.json`);
  const told = await jsonFixture(1, `${game}.feeds.json`);
  const { created, lastCommand } = recorded;
  const state = inFormat2(recorded.state);

  it('opens from its database, under its old links, and plays on', async () => {
    const session = new TestSession(format1, created);
    const { host } = session;

    expect(await stateOf(format1, game, session.id)).toEqual(state);
    await expectSameRecord(session, recorded, told);

    const resent = await host.send(lastCommand.command, lastCommand.id);
    expect(resent.rev).toBe(state.ledger.seq);

    await expectDiceToHold(session);

    await host.send({ type: 'rewind.undo' });
    expect((await stateOf(format1, game, session.id)).game).not.toEqual(state.game);
  });

  it('opens from its export', async () => {
    const session = await importInto(fresh, await readFile(fixture(1, `${game}.export.json`)));
    const imported = await stateOf(fresh, game, session.id, state.ledger.seq);

    const scrubbed = structuredClone(state);
    for (const seat of Object.values(scrubbed.table.seats)) seat.tokenHash = '';
    expect(imported).toEqual(scrubbed);
    await expectSameRecord(session, recorded, told);
  });
});

it('keeps the host’s key, the notifications and the webhook of format 2', async () => {
  const { hostKey, session, token, notices, subscriptions } = await jsonFixture(
    2,
    'server.expected.json',
  );

  expect(await format2.api.json('/api/host', { token: hostKey })).toMatchObject({ isHost: true });
  expect(await format2.api.session(session, token).json('/notices')).toMatchObject(notices);
  expect(await format2.store.subscriptions(session)).toMatchObject(subscriptions);
});

describe.each(GAME_IDS)('a session of %s in format 2', async (game) => {
  const recorded = await jsonFixture(2, `${game}.expected.json`);
  const told = await jsonFixture(2, `${game}.feeds.json`);
  const { created, lastCommand, views } = recorded;

  // In SQLite, the last of its rows are still in the tail.
  it('opens from its database, under its old links, and plays on', async () => {
    const session = new TestSession(format2, created);
    const { host, spectator } = session;

    await expectSameTable(session, recorded, told);
    expect((await spectator.view()).view).toMatchObject(views.spectator);
    expect((await host.send(lastCommand.command, lastCommand.id)).rev).toBe(lastCommand.rev);
    await expectDiceToHold(session);

    const { view: before } = await host.view();
    await host.send({ type: 'rewind.undo' });
    expect((await host.view()).view.game).not.toEqual(before.game);
    await host.send({ type: 'rewind.redo' });
    expect((await host.view()).view.game).toEqual(before.game);
  });

  // Opening would pass over a snapshot that it could not read, and show nothing wrong.
  it('has a snapshot that agrees with its rows', async () => {
    const log = new SessionLog(format2.store, created.id, GAMES.get(game));
    const snapshot = await format2.store.snapshot(created.id, await settleLog(log));
    const folded = await new History(log).foldOn(blankSession(log.game), snapshot.seq);

    expect(plain(await log.unpackSnapshot(snapshot))).toEqual(plain(folded));
  });

  it('opens from its export, with new seeds', async () => {
    const session = await importInto(fresh, await readFile(fixture(2, `${game}.export.json`)));
    const unseeded = Object.entries(views).map(([as, view]) => [as, withoutSeeds(view)]);

    await expectSameTable(session, { ...recorded, views: Object.fromEntries(unseeded) }, told);
  });
});
