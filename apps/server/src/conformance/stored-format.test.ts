/*
 * The files in ../../fixtures were written by version 1.0.0, and stand for every host's data. When
 * one of these tests fails, mend the code: never the files. A new format adds files of its own.
 */

import { plain as untagged } from '@roundkeeper/rules';
import { checkDice } from '@roundkeeper/rules/record';
import { headOf } from '@roundkeeper/rules/session';
import { copyFile, readFile } from 'node:fs/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GAMES } from '@roundkeeper/rules/games';
import { History, SessionLog, settleLog } from '../log/index.ts';
import { importInto, wholeFeed } from '../record/testing.ts';
import { hmac } from '../sessions/index.ts';
import { databaseFile } from '../store/index.ts';
import { scratchStorage } from '../store/testing.ts';
import { startServer, TestServer, TestSession } from '../testing/index.ts';
import { PNG } from '../testing/pictures.ts';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);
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
  expect(Buffer.from(await (await session.host.picture(picture)).arrayBuffer())).toEqual(PNG);
}

let upgraded;
let fresh;

beforeAll(async () => {
  const storage = await scratchStorage('');
  await copyFile(fixture('roundkeeper.db'), databaseFile(storage.dataDir));
  upgraded = await new TestServer({}, storage).start();
  fresh = await startServer();
});
afterAll(() => Promise.all([upgraded.close(), fresh.close()]));

describe.each(['overlord', 'aym', 'ld50'])('a session of %s in format 1', async (game) => {
  const recorded = JSON.parse(await readFile(fixture(`${game}.expected.json`), 'utf8'));
  const told = JSON.parse(await readFile(fixture(`${game}.feeds.json`), 'utf8'));
  const { created, lastCommand } = recorded;
  const state = inFormat2(recorded.state);

  it('opens from its database, under its old links, and plays on', async () => {
    const session = new TestSession(upgraded, created);
    const { host } = session;

    expect(await stateOf(upgraded, game, session.id)).toEqual(state);
    await expectSameRecord(session, recorded, told);

    const resent = await host.send(lastCommand.command, lastCommand.id);
    expect(resent.rev).toBe(state.ledger.seq);

    // The seed that was live when it was stored still gives the faces that were shown.
    await host.send({ type: 'dice.reveal' });
    await host.send({ type: 'dice.reveal', secret: true });
    const file = Buffer.from(await (await host.export()).arrayBuffer());
    expect(await checkDice([file], { hmac })).toMatchObject({ failures: [], unchecked: 0 });

    await host.send({ type: 'rewind.undo' });
    expect((await stateOf(upgraded, game, session.id)).game).not.toEqual(state.game);
  });

  it('opens from its export', async () => {
    const session = await importInto(fresh, await readFile(fixture(`${game}.export.json`), 'utf8'));
    const imported = await stateOf(fresh, game, session.id, state.ledger.seq);

    const scrubbed = structuredClone(state);
    for (const seat of Object.values(scrubbed.table.seats)) seat.tokenHash = '';
    expect(imported).toEqual(scrubbed);
    await expectSameRecord(session, recorded, told);
  });
});
