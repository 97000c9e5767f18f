import type { SessionApi } from '@roundkeeper/client';
import { LIMITS } from '@roundkeeper/protocol';
import { GAMES } from '@roundkeeper/rules/games';
import { newSheet } from '@roundkeeper/rules/games/overlord';
import type { SessionView } from '@roundkeeper/rules/table';
import { applyPatches, enablePatches } from 'immer';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startServer, type TestServer } from '../testing/index.ts';
import { chaptersOf, playOn, replayOf } from './testing.ts';

enablePatches();

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

/** The game's view at each frame, by the id of the frame's last entry. */
async function viewsIn(caller: SessionApi, entry?: string) {
  const page = await replayOf(caller, entry);
  let { view } = page;
  return new Map(
    page.frames.map(({ entries, patches }) => [
      entries.at(-1)?.id,
      (view = applyPatches(view, patches)),
    ]),
  );
}

describe('a replay', () => {
  it.each([...GAMES.keys()])('of %s shows each audience its own view of the time', async (game) => {
    const session = await server.create({ game, demo: true });
    const audiences = [session.host, session.spectator];
    const seen = [];

    for (let move = 0; move < 12; move++) {
      await (move === 5 ? session.host.send({ type: 'rewind.undo' }) : playOn(session.host, 1));
      await session.host.send({ type: 'chat.say', text: 'Say cheese' });
      const [entry] = (await session.host.feed({ limit: 1 })).entries;
      const views = await Promise.all(audiences.map((caller) => caller.view()));
      seen.push({ entry: entry?.id, games: views.map(({ view }) => view.game) });
    }

    for (const { entry, games } of seen) {
      const replayed = await Promise.all(audiences.map((caller) => viewsIn(caller, entry)));
      expect(replayed.map((views) => views.get(entry))).toEqual(games);
    }
  });

  it('keeps a foe hidden until the moment that it was revealed', async () => {
    const session = await server.create({ game: 'overlord', demo: true });
    const { host } = session;
    const mara = await session.join('Mara');
    const lurker = ({ characters }: SessionView['game']) =>
      Object.values(characters).find(({ name }) => name === 'Lurker');

    const sheet = { ...newSheet(), name: 'Lurker' };
    const added = await host.send({ type: 'foes.add', foes: [{ sheet, hidden: true }] });
    await host.send({ type: 'chat.say', text: 'All is quiet' });
    const characters = [lurker((await host.view()).view.game)?.id];
    await host.send({ type: 'combatants.set', characters, to: { hidden: false } });

    const present = async (caller: SessionApi) =>
      [...(await viewsIn(caller)).values()].slice(-2).map((view) => lurker(view) !== undefined);
    expect(await present(host)).toEqual([true, true]);
    expect(await present(mara)).toEqual([false, true]);

    const { view, frames } = await replayOf(mara);
    expect(JSON.stringify([view, frames.slice(0, -1)])).not.toContain('Lurker');

    const refusalOf = (entry?: string) => replayOf(mara, entry).catch((error) => error.problem);
    expect(await refusalOf(added.feed[0]?.id)).toMatchObject({ code: 'not_found' });
    expect(await refusalOf(added.feed[0]?.id)).toEqual(await refusalOf('no-such-entry'));
  });

  it('has a chapter for each fight, which ends where the fight did unless that was undone', async () => {
    const { host } = await server.create({ game: 'overlord', demo: true });
    await host.send({ type: 'fight.end' });
    await host.send({ type: 'rewind.undo' });
    expect((await chaptersOf(host)).map(({ ending }) => ending)).toEqual([undefined]);

    await host.send({ type: 'chat.say', text: 'During' });
    await host.send({ type: 'fight.end' });
    await host.send({ type: 'chat.say', text: 'Between' });
    await host.send({ type: 'fight.start' });
    const chapters = await chaptersOf(host);
    expect(chapters.map(({ ending }) => ending)).toEqual(['The fight is called off', undefined]);

    const [first, second] = await Promise.all(chapters.map(({ id }) => replayOf(host, id)));
    expect(JSON.stringify(first)).toContain('During');
    expect(JSON.stringify([first, second])).not.toContain('Between');
    expect(second?.frames).toHaveLength(1);
  });
});

describe('a page of a replay', () => {
  // Three bytes for each character, so that counting characters would show.
  const LONG_LINE = '語'.repeat(LIMITS.message);
  const LINES = Math.ceil((1.1 * LIMITS.replayPageBytes) / Buffer.byteLength(LONG_LINE));

  const bytesOf = (frames) =>
    frames.reduce((sum, one) => sum + Buffer.byteLength(JSON.stringify(one)), 0);
  const idsIn = ({ frames }) => frames.flatMap(({ entries }) => entries.map(({ id }) => id));
  const nextAfter = (caller, { later }) => caller.json('/replay', { query: { from: later } });

  async function sayLines(caller: SessionApi, count: number, text = LONG_LINE) {
    const ids = [];
    while (ids.length < count)
      ids.push((await caller.send({ type: 'chat.say', text })).feed[0]?.id);
    return ids;
  }

  it('ends with the frame that takes it past its bytes, and every moment can still be reached', async () => {
    const { host, spectator } = await server.create({ game: 'overlord', demo: true });
    const lines = await sayLines(host, LINES);

    const first = await replayOf(spectator);
    expect(bytesOf(first.frames)).toBeGreaterThan(LIMITS.replayPageBytes);
    expect(bytesOf(first.frames.slice(0, -1))).toBeLessThanOrEqual(LIMITS.replayPageBytes);

    const second = await nextAfter(spectator, first);
    expect([...idsIn(first), ...idsIn(second)].slice(-LINES)).toEqual(lines);
    expect(second.later).toBeUndefined();

    for (const moment of [idsIn(first).at(-1), first.later, lines.at(-1)]) {
      const { frames, place } = await replayOf(spectator, moment);
      expect(frames[place ?? -1]?.entries[0]?.id).toBe(moment);
    }
  });

  it('ends in the same place whatever was said in secret', async () => {
    const pages = [];
    for (const whispers of [0, 50]) {
      const session = await server.create({ game: 'overlord', demo: true });
      const mara = await session.join('Mara');
      const [from] = await sayLines(session.host, 1);
      for (let sent = 0; sent < whispers; sent++)
        await mara.send({ type: 'chat.whisper', text: LONG_LINE });
      const lines = await sayLines(session.host, LINES);

      const { later } = await nextAfter(session.spectator, { later: from });
      pages.push(lines.indexOf(later));
    }
    expect(pages[0]).toBeGreaterThan(0);
    expect(pages[1]).toBe(pages[0]);
  });

  it('that holds only the end of a story does not run on into the next', async () => {
    const { host } = await server.create({ game: 'ld50', demo: true });
    await sayLines(host, LIMITS.replayPage - (await replayOf(host)).frames.length, 'Hm');
    const tale = { title: 'Next', setting: 'A fen', opening: 'Mist', goal: 'Get out' };
    await host.send({ type: 'story.begin', ...tale });
    const [afterwards] = await sayLines(host, 1);

    const last = await nextAfter(host, await replayOf(host));
    expect(last.frames).toHaveLength(1);
    expect(idsIn(await replayOf(host, (await chaptersOf(host)).at(-1)?.id))).toContain(afterwards);
  });
});
