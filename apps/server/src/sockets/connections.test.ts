import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { chatOf, firstMove, raceTable, say } from '../testing/race.ts';
import { expectInStep } from '../testing/wire.ts';

it('answers a move once its effect is in the sender’s view', async () => {
  const { session, mara } = await raceTable();
  const player = await session.connect(mara);

  const answer = await player.send(await firstMove(mara));

  const [hare] = Object.values(player.state.view.game.characters);
  expect(answer).toMatchObject({ ok: true, rev: player.state.rev });
  expect(answer.feed).toMatchObject([{ text: `Hare reaches ${hare.distance}.` }]);
});

it('catches up on three actions made while away, with no gap or duplicate', async () => {
  const { server, session, gm, mara } = await raceTable();
  const connections = [await session.connect(mara), await session.watch()];
  const news = connections.map((connection) => {
    const heard = [];
    connection.onEntries((entries, how) =>
      heard.push(...entries.map(({ text }) => `${how} ${text}`)),
    );
    return heard;
  });
  const elsewhere = session.on(await server.sibling()).as(gm.token);

  await server.stop();
  for (const connection of connections) await connection.until(({ status }) => status !== 'live');
  for (const text of ['1', '2', '3']) await elsewhere.send(say(text));
  await server.start();

  for (const connection of connections) await expectInStep(connection);
  expect(news).toEqual(Array(2).fill(['missed 1', 'missed 2', 'missed 3']));
});

it('gets its feed anew if a message was taken out while it was away', async () => {
  const { server, session, gm, mara } = await raceTable();
  const player = await session.connect(mara);
  const { feed } = await player.send(say('Something rude'));
  await player.send(say('Something kind'));
  const elsewhere = session.on(await server.sibling()).as(gm.token);

  await server.stop();
  await elsewhere.send({ type: 'entry.remove', entry: feed[0].id });
  await server.start();

  await expectInStep(player);
  expect(JSON.stringify(player.state.feed)).not.toContain('rude');
});

it('holds commands while the server is down, and sends them in order', async () => {
  const { server, session, mara } = await raceTable();
  const player = await session.connect(mara);

  await server.stop();
  const answers = ['1', '2', '3'].map((text) => player.send(say(text)));
  expect(player.state.pending).toBe(3);
  await server.start();

  await Promise.all(answers);
  expect(await chatOf(mara)).toEqual(['1', '2', '3']);
  expect(player.state).toMatchObject({ status: 'live', pending: 0 });
});

it('arrives with the latest entries, and loads older ones when asked', async () => {
  const { session, gm } = await raceTable();
  const host = await session.connect();
  await Promise.all(Array.from({ length: 100 }, (_, n) => host.send(say(`${n}`))));
  const spectator = await session.watch();
  expect(spectator.state.moreFeed).toBe(true);

  await spectator.loadOlder();
  expect(spectator.state).toMatchObject({
    feed: (await gm.feed({ limit: 500 })).entries,
    moreFeed: false,
  });
});

it('pages through huge entries a few at a time, and misses none', async () => {
  const { session, gm } = await raceTable();
  const huge = { type: 'dice.roll', notation: `${LIMITS.dice}d${LIMITS.dieSides}` };
  for (let rolled = 0; rolled < 12; rolled++) await gm.send(huge);

  const spectator = await session.watch();
  const rolls = () => spectator.state.feed.filter(({ kind }) => kind === 'roll');
  expect(JSON.stringify(rolls()).length).toBeLessThan(1.5 * LIMITS.feedPageBytes);

  while (spectator.state.moreFeed) await spectator.loadOlder();
  expect(rolls()).toHaveLength(12);
});

it('shows who is online, counts the crowd, and counts a seat that polls', async () => {
  const { session, gm, mara } = await raceTable();
  const host = await session.connect();
  const player = await session.connect(mara);
  const spectators = [await session.watch(), await session.watch()];
  await host.until(({ online, crowd }) => online.includes(mara.seat) && crowd === 2);

  player.close();
  spectators[0].close();
  const { online } = await host.until(({ online, crowd }) => online.length === 1 && crowd === 1);
  expect(online).toEqual([gm.seat]);

  await mara.actions();
  await host.until(({ online }) => online.includes(mara.seat));
});

it('gives a seat the GM’s view when it is made a GM, and takes it away again', async () => {
  const { session, gm, mara } = await raceTable();
  const player = await session.connect(mara);
  await gm.send({ type: 'notes.write', text: 'The fox did it' });

  for (const promoted of [true, false]) {
    await gm.send({ type: 'seat.promote', seat: mara.seat, gm: promoted });
    await player.until(({ view }) => view.table.seats[mara.seat].gm === promoted);
    expect(player.state.view.table.notes).toBe(promoted ? 'The fox did it' : undefined);
    await expectInStep(player);
  }
});

it('says plainly that a link leads nowhere, and stops trying', async () => {
  const { server, session, gm } = await raceTable();
  await expect(session.connect({ token: 'wrong' })).rejects.toHaveProperty(
    'cause.reason',
    'bad_token',
  );
  await expect(session.watch({ token: 'wrong' })).rejects.toHaveProperty(
    'cause.reason',
    'bad_token',
  );
  await expect(session.connect(session.spectator)).rejects.toHaveProperty(
    'cause.reason',
    'read_only',
  );
  await expect(session.watch({ token: session.invites.player })).rejects.toHaveProperty(
    'cause.reason',
    'no_seat',
  );

  await gm.delete();
  await expect(session.connect()).rejects.toHaveProperty('cause.reason', 'no_such_session');
  await expect(session.watch()).rejects.toHaveProperty('cause.reason', 'no_such_session');
  expect(server.app.counts()).toEqual({ sessions: 0, players: 0, spectators: 0 });
});

it('refuses a command too large to send, and stays connected', async () => {
  const { session } = await raceTable();
  const host = await session.connect();

  const answer = await host.send(say('é'.repeat(LIMITS.commandBytes / 2)));
  expect(answer).toMatchObject({ ok: false, code: 'too_large' });
  expect(await host.send(say('Shorter'))).toMatchObject({ ok: true });
});
