import type { SessionApi } from '@roundkeeper/client';
import { GAMES } from '@roundkeeper/rules/games';
import { newSheet } from '@roundkeeper/rules/overlord';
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
  const reel = await replayOf(caller, entry);
  let { view } = reel;
  return new Map(
    reel.frames.map(({ entries, patches }) => [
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
