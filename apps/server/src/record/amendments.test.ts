import { endingOf } from '@roundkeeper/rules/record';
import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { LastStand } from '../testing/last-stand.ts';
import { say, serve } from '../testing/race.ts';
import { chaptersOf, importInto, replayOf, wholeFeed } from './testing.ts';

const entriesIn = ({ frames }) => frames.flatMap(({ entries }) => entries);
const victories = (entries) =>
  entries.filter(({ mark }) => mark === 'end').map(({ text, voided }) => [text, voided]);

/** Vex has fallen, and is saved by a class after so many lines of chat. */
async function saved(lines = 0) {
  const server = await serve();
  const session = await server.create({ game: 'overlord' });
  const fight = await new LastStand(session.host).begin();
  await fight.strike();
  for (let line = 0; line < lines; line++) await session.host.send(say(`${line}`));
  const watcher = await session.watch();
  await fight.parry();
  return { session, fight, watcher, gm: session.host };
}

describe('a victory that an amendment takes back', () => {
  it('ends no chapter, and the replay holds the rest of the fight', async () => {
    const { session, fight, gm } = await saved();
    expect((await chaptersOf(gm)).map(({ ending }) => ending)).toEqual([undefined]);
    await fight.win();

    for (const reader of [gm, session.spectator]) {
      expect((await chaptersOf(reader)).map(({ ending }) => ending)).toEqual(['Victory: Party']);

      const last = (await wholeFeed(reader)).at(-1);
      const entries = entriesIn(await replayOf(reader, last?.id));
      expect(entries[0]?.mark).toBe('start');
      expect(victories(entries)).toEqual([
        ['Victory: Foes', true],
        ['Victory: Party', undefined],
      ]);
      expect(endingOf(entries)).toBe('Victory: Party');
    }
  });

  it('is struck out on every page of the feed, and in the Markdown', async () => {
    const { session, gm } = await saved(120);
    const whole = await wholeFeed(gm);
    const before = whole.find(({ kind }) => kind === 'chat')?.id;
    const { entries } = await session.spectator.feed({ before, limit: 1 });
    expect(victories(entries)).toEqual([['Victory: Foes', true]]);

    const markdown = await (await gm.fetch('/feed.md')).text();
    expect(markdown).toContain('~~**Victory: Foes**~~ (undone)');
    expect(markdown).toContain('Vex is knocked out (amended)');
  });

  it('is struck out for whoever is connected', async () => {
    const { watcher } = await saved();
    const { feed } = await watcher.until((state) => state.feed.some(({ amends }) => amends));
    expect(victories(feed)).toEqual([['Victory: Foes', true]]);
  });

  it('is taken back in a log of version 1.0.0', async () => {
    const file = await readFile(
      new URL('../../fixtures/format-1/aym.export.json', import.meta.url),
      'utf8',
    );
    const { host } = await importInto(await serve(), file);

    const entries = entriesIn(await replayOf(host, (await chaptersOf(host)).at(-1)?.id));
    expect(victories(entries).map(([, voided]) => voided)).toEqual([true, undefined]);
    expect(entries.filter(({ mark }) => mark === 'round')).toHaveLength(4);
  });
});

describe('a page of a replay', () => {
  it('marks the frames that spectators cannot open, and finds a moment that was taken out', async () => {
    const session = await (await serve()).create({ game: 'overlord', demo: true });
    const { host, spectator } = session;
    const mara = await session.join('Mara');
    const [gone] = (await host.send(say('Oops'))).feed;
    await mara.send({ type: 'chat.whisper', text: 'Psst' });
    await host.send({ type: 'dice.roll', notation: 'd6', secret: true });
    await host.send({ type: 'entry.remove', entry: gone?.id });

    const { frames } = await replayOf(host);
    expect(frames.filter(({ secret }) => secret)).toHaveLength(2);
    for (const { entries, secret } of frames) {
      const opens = await replayOf(spectator, entries[0]?.id).then(Boolean, () => false);
      expect(opens).toBe(!secret);
    }

    const page = await replayOf(spectator, gone?.id);
    expect(page.frames[page.place ?? 0]?.entries[0]?.text).toContain('Mara');
  });

  it('of a story does not end as the one before it did', async () => {
    const { host } = await (await serve()).create({ game: 'ld50', demo: true });
    const tale = { setting: 'A fen', opening: 'Mist', goal: 'Get out' };
    await host.send({ type: 'story.begin', title: 'Swapped', ...tale });
    const [, swapped] = await chaptersOf(host);
    expect(endingOf(entriesIn(await replayOf(host, swapped?.id)))).toBeUndefined();

    await host.send({ type: 'story.begin', title: 'Kept', ...tale });
    expect((await chaptersOf(host)).slice(1).map(({ title }) => title)).toEqual(['Tale 2: Kept']);
  });
});
