import type { SessionApi } from '@roundkeeper/client';
import { LIMITS } from '@roundkeeper/protocol';
import { GAMES } from '@roundkeeper/rules/games';
import { checkDice } from '@roundkeeper/rules/record';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { hashToken, hmac } from '../sessions/access/keys.ts';
import { scratchStorage } from '../store/testing.ts';
import { startServer, TestServer } from '../testing/index.ts';
import { PNG } from '../testing/pictures.ts';
import { handOut, importInto, playOn, replayOf, wholeFeed } from './testing.ts';

let server: TestServer;
/** Always on SQLite, so that the suite's run on Postgres crosses from one store to the other. */
let elsewhere: TestServer;

beforeAll(async () => {
  server = await startServer();
  elsewhere = await new TestServer({}, await scratchStorage('')).start();
});
afterAll(() => Promise.all([server.close(), elsewhere.close()]));

async function exported(caller: SessionApi) {
  return (await caller.export()).text();
}

async function checked(caller: SessionApi) {
  return checkDice([Buffer.from(await exported(caller))], { hmac });
}

describe.each([...GAMES.keys()])('an evening of %s', (game) => {
  async function evening() {
    const session = await server.create({ game, demo: true });
    const { host } = session;
    const mara = await session.join('Mara 🐇');

    await mara.send({ type: 'dice.salt', salt: 'c0ffee' });
    await playOn(host, 6);
    await host.send({ type: 'rewind.undo' });
    await mara.send({ type: 'dice.roll', notation: '4d6!kh3 strength' });
    await host.send({ type: 'dice.roll', notation: 'd100', secret: true });
    const { picture } = await handOut(host, 'The map');
    await playOn(host, 20);
    return { session, host, mara, picture };
  }

  it('opens elsewhere and back again with the same state, feed, replay and pictures', async () => {
    const { session, host, picture } = await evening();
    const there = await importInto(elsewhere, await host.export());
    const back = await importInto(server, await there.host.export());

    for (const copy of [there, back]) {
      for (const role of ['host', 'spectator'] as const) {
        const [original, feed] = [session[role], await wholeFeed(session[role])];
        expect((await copy[role].view()).view.game).toEqual((await original.view()).view.game);
        expect((await wholeFeed(copy[role])).slice(0, feed.length)).toEqual(feed);
        expect(await replayOf(copy[role])).toMatchObject({ view: (await replayOf(original)).view });

        const { frames } = await replayOf(original);
        expect((await replayOf(copy[role])).frames.slice(0, frames.length)).toEqual(frames);
      }
      expect(await (await copy.host.picture(picture)).arrayBuffer()).toEqual(
        await (await host.picture(picture)).arrayBuffer(),
      );
    }

    await back.host.send({ type: 'rewind.undo' });
    expect((await back.host.view()).view.game).not.toEqual((await host.view()).view.game);
  });

  it('has dice that hold, for every audience', async () => {
    const { session, host, mara } = await evening();
    await mara.send({ type: 'dice.reveal' });

    const open = await checked(session.spectator);
    expect(open).toMatchObject({ failures: [], unchecked: 0 });
    expect(open).not.toMatchObject({ checked: 0 });
    expect(await checked(mara)).toEqual(open);
    expect(await checked(host)).toEqual({ ...open, unchecked: 1 });
  });
});

describe('an export', () => {
  const [game = ''] = GAMES.keys();

  it('holds no token, hash of a token or live seed, whoever asks', async () => {
    const session = await server.create({ game, demo: true });
    const mara = await session.join('Mara');
    const files = await Promise.all([session.host, mara, session.spectator].map(exported));

    const reveals = [false, true].map((secret) => ({ type: 'dice.reveal', secret }));
    const seeds = [];
    for (const reveal of reveals)
      seeds.push((await session.host.send(reveal)).feed[0]?.proof?.seed);
    const tokens = [session.host.token, mara.token, ...Object.values(session.invites)];
    const { secret } = (await server.store.session(session.id)) ?? {};

    for (const key of [...tokens, ...tokens.map(hashToken), ...seeds, secret]) {
      expect(key).toBeTypeOf('string');
      expect(files.join()).not.toContain(key);
    }
  });

  it('is the same to the byte for others, whatever is done in secret', async () => {
    const session = await server.create({ game, demo: true });
    const { host, spectator } = session;
    const [mara, theo] = [await session.join('Mara'), await session.join('Theo')];
    const everything = async (caller: SessionApi) => [
      await exported(caller),
      await (await caller.fetch('/feed.md')).text(),
      await replayOf(caller),
    ];
    const before = await Promise.all([mara, spectator].map(everything));

    await host.send({ type: 'notes.write', text: 'The butler did it' });
    await host.send({ type: 'dice.roll', notation: 'd20', secret: true });
    await host.send({ type: 'dice.reveal', secret: true });
    await theo.send({ type: 'chat.whisper', text: 'I pocket the ring' });
    const { picture } = await handOut(host, 'A letter', [theo.seat]);

    expect(await Promise.all([mara, spectator].map(everything))).toEqual(before);
    expect(JSON.parse(await exported(theo)).pictures).toMatchObject([{ id: picture }]);
    expect(await exported(theo)).toContain('I pocket the ring');
    expect(await exported(host)).toContain('The butler did it');
  });

  it('of a table without a GM leaves the others’ private pages behind', async () => {
    const session = await server.create({ game, gm: false });
    const [host, mara] = [session.host, await session.join('Mara')];
    const pagesOf = async (caller) => Object.values((await caller.view()).view.table.pages);
    const upload = async () => (await mara.upload(new Blob([PNG]))).id;
    const [hidden, shown, unsaved] = [await upload(), await upload(), await upload()];
    const write = (caller, page) => caller.send({ type: 'page.put', secret: true, ...page });

    await write(host, { title: 'Mine', text: 'Plugh' });
    await write(mara, { title: 'Xyzzy', text: 'Xyzzy', picture: hidden });
    await write(mara, { title: 'Draft', text: 'Xyzzy', picture: shown });
    const { id } = (await pagesOf(mara)).find(({ title }) => title === 'Draft');
    await write(mara, { id, text: 'For all', secret: false });

    const file = await exported(host);
    expect(file).not.toMatch(new RegExp(`Xyzzy|${hidden}|${unsaved}`));
    expect(JSON.parse(file).pictures).toMatchObject([{ id: shown }]);
    expect(await exported(mara)).toContain('Xyzzy');

    const copy = await importInto(elsewhere, file);
    expect(await pagesOf(copy.host)).toEqual(await pagesOf(host));
    await copy.host.send({ type: 'seat.promote', seat: host.seat, gm: true });
    expect(await pagesOf(copy.host)).toContainEqual(
      expect.objectContaining({ title: 'A private page', author: mara.seat }),
    );
  });

  it('leaves out what was taken out, as the replay and the Markdown do', async () => {
    const { host } = await server.create({ game, demo: true });
    const said = await host.send({ type: 'chat.say', text: 'Regrettable words' });
    const { picture, entry } = await handOut(host, 'Regrettable picture');
    await host.send({ type: 'chat.say', text: 'Kind words' });
    await host.send({ type: 'entry.remove', entry: said.feed[0]?.id });
    await host.send({ type: 'entry.remove', entry });

    const markdown = await (await host.fetch('/feed.md')).text();
    for (const text of [await exported(host), markdown, JSON.stringify(await replayOf(host))]) {
      expect(text).toContain('Kind words');
      expect(text).not.toContain('Regrettable');
    }
    expect(JSON.parse(await exported(host)).pictures).not.toMatchObject([{ id: picture }]);
  });
});

describe('an import', () => {
  const [game = ''] = GAMES.keys();

  it('opens under new keys and new dice, and the old rolls stay unchecked', async () => {
    const session = await server.create({ game, gm: false });
    const mara = await session.join('Mara');
    await mara.send({ type: 'dice.roll', notation: 'd20' });
    const copy = await importInto(server, await session.host.export());

    for (const old of [session.host.token, mara.token, session.invites.spectator]) {
      await expect(copy.as(old).view()).rejects.toMatchObject({ status: 401 });
    }
    await copy.host.send({ type: 'dice.roll', notation: 'd20' });
    await copy.host.send({ type: 'dice.reveal' });
    expect(await checked(copy.host)).toMatchObject({ checked: 1, unchecked: 1, failures: [] });
  });

  it.each<[string, (file: string) => string, string]>([
    ['that is cut short', (file) => file.slice(0, -20), 'cut short'],
    ['in a newer format', (file) => file.replace('"version":2', '"version":3'), 'newer'],
    ['of an unknown game', (file) => file.replace(`"${game}"`, '"chess"'), 'no game "chess"'],
    ['of a player', (file) => file.replace('"full"', '"seat"'), 'Ask the GM'],
    ['without its last row', (file) => file.replace(/,\n.*\n]/, '\n]'), 'should have 4 rows'],
    ['with a false picture', (file) => file.replace('iVBOR', 'AAAAA'), 'not a PNG'],
    ['with a changed total', (file) => file.replace(/"total":\d+/, '"total":21'), 'claims 21'],
    ['with an impossible face', (file) => file.replace(/"faces":\[\d+/, '"faces":[0'), 'faces'],
    [
      'without a roll',
      (file) =>
        file.replace(/"events":\[\{"type":"dice.rolled".*?\}\],"drew"/, '"events":[],"drew"'),
      'Roll 0 of open seed 0 is missing',
    ],
    [
      'with a long list of junk',
      (file) => file.replace('"rolls":[', `$&${'{},'.repeat(400_000)}`),
      'in dice.rolled, rolls.0.label',
    ],
    [
      'with a long list of bad faces',
      (file) => file.replace('"faces":[', `$&${'0,'.repeat(400_000)}`),
      'in dice.rolled',
    ],
    ['that goes wrong early', (file) => `x${file}${' '.repeat(20e6)}`, 'not JSON'],
  ])('refuses a file %s whole, with the cause', async (_, damage, cause) => {
    const { host } = await server.create({ game });
    await host.send({ type: 'dice.roll', notation: 'd20' });
    await host.send({ type: 'dice.reveal' });
    await handOut(host, 'The map');
    const before = await server.store.sessions();

    await expect(importInto(server, damage(await exported(host)))).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
    expect(await server.store.sessions()).toEqual(before);
  });

  it('refuses a row of too many values before it looks at any', async () => {
    const { host } = await server.create({ game });
    const junk = `"seenBy":[${'0,'.repeat(2 * LIMITS.importPartValues)}0]`;

    await expect(
      importInto(server, (await exported(host)).replace('"seenBy":"all"', junk)),
    ).rejects.toMatchObject({
      code: 'limit',
      message: expect.stringContaining('1,000,000 values'),
    });
  });
});

it('breaks off an export that would hold a name in some rows, and its replacement in others', async () => {
  let beforeRead;
  const wrapStore = (store) => ({
    ...store,
    async rowsAfter(...query) {
      const interruption = beforeRead;
      beforeRead = undefined;
      await interruption?.();
      return store.rowsAfter(...query);
    },
  });
  const own = await startServer({ wrapStore });
  onTestFinished(() => own.close());
  const { host } = await own.create({ game: 'aym' });
  const { feed } = await host.send({ type: 'table.arrange', name: 'Xyzzy' });

  beforeRead = () => host.send({ type: 'entry.remove', entry: feed[0].id });
  await expect(exported(host)).rejects.toThrow();
  expect(await exported(host)).not.toContain('Xyzzy');
});
