import { describe, expect, it } from 'vitest';
import { importInto, replayOf, wholeFeed } from '../record/testing.ts';
import { StoreUnavailable } from '../store/index.ts';
import { chatOf, say, serve } from '../testing/race.ts';
import { SNAPSHOT_EVERY } from './log.ts';
import { bytesOnDisk, storedText } from './testing.ts';

const RUDE = 'Xyzzy';
const UNDO = { type: 'rewind.undo' };

async function demo(game, setup) {
  const server = await serve(setup);
  const session = await server.create({ game, demo: true });
  return { server, session, gm: session.host };
}

async function anySheet(gm, changes) {
  const { view } = await gm.view();
  return { ...Object.values(view.game.characters)[0].sheet, ...changes };
}

async function talkPastASnapshot(session) {
  const socket = await session.connect();
  await Promise.all(Array.from({ length: SNAPSHOT_EVERY }, () => socket.send(say('On we go'))));
}

async function entryWith(gm, words) {
  return (await wholeFeed(gm)).find(({ text }) => text.includes(words)).id;
}

async function expectGone(server, { id, host, spectator }) {
  const read = [host, spectator].flatMap((caller) => [caller.view(), wholeFeed(caller)]);
  expect(JSON.stringify(await Promise.all(read))).not.toContain(RUDE);
  expect(await (await host.export()).text()).not.toContain(RUDE);
  expect(await storedText(server, id)).not.toContain(RUDE);
  expect(await bytesOnDisk(server)).not.toContain(RUDE);
}

const WRITINGS = {
  'a message': ['overlord', ({ host }) => host.send(say(RUDE))],
  'a roll’s comment': [
    'aym',
    ({ host }) => host.send({ type: 'dice.roll', notation: `d6 # ${RUDE}` }),
  ],
  'a handout': [
    'aym',
    ({ host }) => host.send({ type: 'handout.give', title: RUDE, text: `${RUDE}\n!` }),
  ],
  'rule 0': ['aym', ({ host }) => host.send({ type: 'table.agree', note: RUDE })],
  'the table’s name': ['ld50', ({ host }) => host.send({ type: 'table.arrange', name: RUDE })],
  'a goal': ['ld50', ({ host }) => host.send({ type: 'goal.replace', reached: false, goal: RUDE })],
  'a seat’s name': ['overlord', async (session) => (await session.join(RUDE)).send(say('Hello'))],
  'a foe’s name': [
    'aym',
    async ({ host }) => {
      const sheet = await anySheet(host, { name: RUDE });
      await host.send({ type: 'shelf.put', items: [{ item: { kind: 'foe', sheet } }] });
      await host.send({ type: 'foes.add', foes: [{ sheet, count: 3 }] });
      await host.send({ type: 'foes.add', foes: [{ sheet }] });
    },
  ],
};

describe('taking out', () => {
  it.each(Object.keys(WRITINGS))('erases %s from all that the server holds', async (writing) => {
    const [game, write] = WRITINGS[writing];
    const { server, session, gm } = await demo(game);
    await write(session);
    await talkPastASnapshot(session);
    expect(await storedText(server, session.id)).toContain(RUDE);

    await gm.send({ type: 'entry.remove', entry: await entryWith(gm, RUDE) });
    await expectGone(server, session);

    const before = await gm.view();
    await server.restart();
    expect(await gm.view()).toEqual(before);
    const copy = await importInto(server, await gm.export());
    expect((await copy.host.view()).view.game).toEqual(before.view.game);
  });

  it('leaves no hash of a message, and still answers a resend of it', async () => {
    const { server, session, gm } = await demo('aym');
    const { rev, feed } = await gm.send(say(RUDE), 'first');
    await gm.send({ type: 'entry.remove', entry: feed[0].id });

    expect((await server.store.rowByKey(session.id, feed[0].id)).fingerprint).toBe('');
    expect(await gm.send(say(RUDE), 'first')).toEqual({ rev, feed: [] });
    await expectGone(server, session);
  });

  it('gives a name’s place to one other, which undo, redo and replay keep', async () => {
    const { server, session, gm } = await demo('overlord');
    await gm.send({ type: 'foes.add', foes: [{ sheet: await anySheet(gm, { name: RUDE }) }] });
    const entry = await entryWith(gm, RUDE);
    await gm.send((await gm.actions())[0].command);
    await gm.send({ type: 'entry.remove', entry });

    const { text } = (await wholeFeed(gm)).find(({ id }) => id === entry);
    const [alias] = text.match(/^Unnamed \d+/);
    for (const command of [UNDO, UNDO, { type: 'rewind.redo' }]) await gm.send(command);

    const { characters } = (await gm.view()).view.game;
    expect(Object.values(characters).filter(({ name }) => name === alias)).toHaveLength(1);
    expect(JSON.stringify(await replayOf(gm, entry))).not.toContain(RUDE);
    await expectGone(server, session);
  });

  it('takes the words that are chosen, even those that the entry does not show', async () => {
    const { server, session, gm } = await demo('overlord');
    const sheet = await anySheet(gm, { name: 'Oaf', epithet: RUDE });
    await gm.send({ type: 'foes.add', foes: [{ sheet }] });
    const entry = await entryWith(gm, 'Oaf');

    const { words } = await gm.json(`/feed/${entry}/words`);
    expect(words.filter(({ text }) => ['Oaf', RUDE].includes(text))).toMatchObject([
      { text: 'Oaf', kind: 'name', shown: true, written: true },
      { text: RUDE, kind: 'note', shown: false, written: false },
    ]);
    await expect(session.spectator.json(`/feed/${entry}/words`)).rejects.toMatchObject({
      status: 403,
    });

    await gm.send({
      type: 'entry.remove',
      entry,
      words: [words.find(({ text }) => text === RUDE).place],
    });
    expect(await entryWith(gm, 'Oaf')).toBe(entry);
    await expectGone(server, session);
  });

  it('leaves a message that mentions the name, since that is another passage', async () => {
    const { session, gm } = await demo('aym');
    await session.join(RUDE);
    await gm.send(say(RUDE));
    await gm.send({ type: 'entry.remove', entry: await entryWith(gm, `${RUDE} took`) });

    expect(await chatOf(gm)).toEqual([RUDE]);
  });

  it('reaches a second server, whose memory holds the name', async () => {
    const { server, session, gm } = await demo('aym');
    const there = session.on(await server.sibling());
    await WRITINGS['a foe’s name'][1](session);
    await there.host.view();

    await gm.send({ type: 'entry.remove', entry: await entryWith(gm, RUDE) });
    expect(await there.host.view()).toEqual(await gm.view());
    await talkPastASnapshot(there);
    await expectGone(server, there);
  });

  it.each(['replaceRows', 'saveSnapshot', 'eraseContent'])(
    'is not confirmed while %s fails, and is finished after a restart',
    async (call) => {
      let fails = false;
      const wrapStore = (store) => ({
        ...store,
        [call]: (...query) =>
          fails ? Promise.reject(new StoreUnavailable('down')) : store[call](...query),
      });
      const { server, session, gm } = await demo('aym', { wrapStore });
      await WRITINGS['a foe’s name'][1](session);
      await talkPastASnapshot(session);
      const removal = { type: 'entry.remove', entry: await entryWith(gm, RUDE) };

      fails = true;
      await expect(gm.send(removal, 'out')).rejects.toMatchObject({ status: 503 });
      await server.stop();
      fails = false;
      await server.start();

      await expectGone(server, session);
      expect((await gm.send(removal, 'out')).feed).toMatchObject([{ revises: true }]);
    },
  );
});

it('keeps only the latest notes, however often they are saved', async () => {
  const { server, session, gm } = await demo('aym');
  await gm.send({ type: 'notes.write', text: RUDE });
  for (const text of ['Plugh', '']) {
    await gm.send({ type: 'notes.write', text });
    await server.restart();
    expect((await gm.view()).view.table.notes).toBe(text);
  }
  expect(await storedText(server, session.id)).not.toMatch(/Xyzzy|Plugh/);
});

describe('a server that lags behind another’s erasure', () => {
  /** A second server, which stops before one call to the store until the test lets it go on. */
  async function lagging(server, call) {
    let stop;
    const wrapStore = (store) => ({
      ...store,
      listen: () => () => {},
      async [call](...query) {
        await stop?.();
        return store[call](...query);
      },
    });
    const sibling = await server.sibling({ wrapStore });
    const stopOnce = () =>
      new Promise((stopped) => {
        stop = () => {
          stop = undefined;
          return new Promise((goOn) => stopped(goOn));
        };
      });
    return { sibling, stopOnce };
  }

  it.each(['contentIds', 'saveSnapshot', 'replaceRows'])(
    'undoes nothing of the next one, if it waits at %s',
    async (call) => {
      const { server, session, gm } = await demo('overlord');
      const slow = await lagging(server, call);
      const sheet = await anySheet(gm, { name: 'Plugh', epithet: RUDE });
      await gm.send({ type: 'foes.add', foes: [{ sheet }] });
      await talkPastASnapshot(session);
      const entry = await entryWith(gm, 'Plugh');
      const { words } = await gm.json(`/feed/${entry}/words`);
      const { place } = words.find(({ text }) => text === RUDE);

      const stopped = slow.stopOnce();
      const first = session.on(slow.sibling).host.send({ type: 'entry.remove', entry });
      const goOn = await stopped;
      await gm.send({ type: 'entry.remove', entry, words: [place] });
      goOn();
      await first;

      const before = await gm.view();
      await server.restart();
      expect(await gm.view()).toEqual(before);
      expect(await (await gm.export()).text()).not.toContain(RUDE);
      expect(await storedText(server, session.id)).not.toMatch(/Xyzzy|Plugh/);
    },
  );

  it('keeps the GM’s notes, if they were begun again after their deletion', async () => {
    const { server, session, gm } = await demo('aym');
    const there = session.on((await lagging(server, 'eraseContent')).sibling);
    await gm.send({ type: 'notes.write', text: 'Old' });
    await there.host.view();
    await gm.send({ type: 'page.remove', id: 'notes' });
    await gm.send({ type: 'notes.write', text: 'New' });

    await there.host.view();
    await server.restart();
    expect((await gm.view()).view.table.notes).toBe('New');
  });

  it('does not bring a name back with a snapshot', async () => {
    const { server, session, gm } = await demo('aym');
    const slow = await lagging(server, 'saveSnapshot');
    await session.join(RUDE);

    const stopped = slow.stopOnce();
    await talkPastASnapshot(session.on(slow.sibling));
    const goOn = await stopped;
    await gm.send({ type: 'entry.remove', entry: await entryWith(gm, RUDE) });
    goOn();
    await session.on(slow.sibling).host.send(say('And on'));

    await server.restart();
    await expectGone(server, session);
  });
});
