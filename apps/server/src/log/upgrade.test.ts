import { FORMAT } from '@roundkeeper/rules/session';
import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { importInto, wholeFeed } from '../record/testing.ts';
import { hashToken } from '../sessions/access/keys.ts';
import { StoreUnavailable } from '../store/index.ts';
import { TestSession } from '../testing/index.ts';
import { serve } from '../testing/race.ts';
import { History, SessionLog } from './index.ts';
import { bytesOnDisk, storedText } from './testing.ts';
import { plain } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';

const RUDE = 'Xyzzy';
const TOKEN = 'the-old-token';
const fixture = new URL('../../fixtures/format-1/ld50.export.json', import.meta.url);
const file = JSON.parse(await readFile(fixture, 'utf8'));

/** The fixture's story, and then two lines that format 1 took out, amid enough talk for many commits. */
function oldLog() {
  const log = structuredClone(file.log);

  const add = (key, event) =>
    log.push({
      ...log[1],
      seq: log.length + 1,
      rev: 0,
      key,
      drew: [0, 0],
      seenBy: 'all',
      mark: null,
      events: [event],
    });
  const said = { type: 'chat.said', speaker: 'GM', seenBy: 'all' };
  const taken = { speaker: 'GM', seenBy: 'all' };

  add('token', { type: 'seat.rekeyed', seat: 's1', name: 'GM', tokenHash: hashToken(TOKEN) });
  add('rude', { ...said, text: RUDE });
  add('prose', { type: 'journal.written', text: `${RUDE} again` });
  for (let line = 0; line < 700; line++) add(`line-${line}`, { ...said, text: `Line ${line}` });
  add('out', { type: 'entry.removed', ...taken, key: 'rude' });
  const elision = { fields: ['text'], words: [`${RUDE} again`], upTo: log.length };
  add('elided', { type: 'entry.proseRemoved', ...taken, elision });
  add('last', { ...said, text: 'The end' });
  return log;
}

async function storeOld(server, log = oldLog()) {
  const id = 'old';
  const rows = log.map((row) => ({ ...row, fingerprint: 'f', format: 1 }));
  await server.store.createSession(
    { id, game: 'ld50', secret: 's', created: 0, trial: false },
    rows,
  );
  return new TestSession(server, {
    id,
    seat: 's1',
    token: TOKEN,
    invites: { player: '', spectator: '' },
  });
}

async function record({ host }) {
  return [(await host.view()).view.game, await wholeFeed(host)];
}

describe('a log of format 1', () => {
  it('is rewritten without what was taken out, and without waiting to be opened', async () => {
    const server = await serve();
    const session = await storeOld(server);
    await server.app.settleAll();

    const stored = await storedText(server, session.id);
    expect(stored).not.toContain('"format":1');
    expect(stored).toContain(`"format":${FORMAT}`);
    expect(stored + (await bytesOnDisk(server))).not.toContain(RUDE);
  });

  it('comes to the same, wherever its upgrade is cut short', async () => {
    const whole = await record(await storeOld(await serve()));

    for (let cut = 1, wasCut = true; wasCut; cut++) {
      let writesLeft = cut;
      const failing = (store, call) => ({
        [call]: (...query) =>
          --writesLeft === 0 ? Promise.reject(new StoreUnavailable('down')) : store[call](...query),
      });
      const wrapStore = (store) =>
        Object.assign(
          { ...store },
          ...['replaceRows', 'saveSnapshot', 'eraseContent'].map((call) => failing(store, call)),
        );
      const server = await serve({ wrapStore });
      const session = await storeOld(server);

      wasCut = await session.host.view().then(
        () => false,
        () => true,
      );
      expect(wasCut || cut > 8).toBe(true);
      writesLeft = Infinity;
      expect(await record(session)).toEqual(whole);
      expect(await storedText(server, session.id)).not.toContain(RUDE);
      await server.stop();
    }
  });

  it('is upgraded alike by two servers at once', async () => {
    const whole = await record(await storeOld(await serve()));
    const server = await serve();
    const session = await storeOld(server);
    const there = session.on(await server.sibling());

    expect(await Promise.all([record(session), record(there)])).toEqual([whole, whole]);
    expect(await storedText(server, session.id)).not.toContain(RUDE);
  });

  it('opens from a snapshot past a damaged row, as it did then', async () => {
    const server = await serve();
    const log = oldLog();
    const sound = await importInto(server, JSON.stringify({ ...file, log, rev: log.length }));
    const then = await new History(
      new SessionLog(server.store, sound.id, GAMES.get('ld50')),
    ).sessionAt(600);

    const session = await storeOld(server, log.with(499, { ...log[499], events: null }));
    const { pages, pins, ...table } = then.table;
    const { notes, handouts } = (await sound.host.view()).view.table;
    await server.store.saveSnapshot(session.id, {
      seq: 600,
      state: JSON.stringify(plain({ ...then, table: { ...table, notes, handouts } }, '')),
    });

    expect((await session.host.view()).view.game).toEqual((await sound.host.view()).view.game);
    expect((await session.host.view()).view.table).toMatchObject({ notes, handouts });
    expect((await session.host.feed({ limit: 1 })).entries).toMatchObject([{ text: 'The end' }]);
  });
});
