import { describe, expect, it } from 'vitest';
import { LastStand } from '../../testing/last-stand.ts';
import { raceTable, say, serve } from '../../testing/race.ts';
import { answer, eventually, hang, StandIn, WEBHOOK, WEBHOOK_TOKEN } from '../testing.ts';

const MARA = '111111111111111111';
const roll = (comment, secret = false) => ({
  type: 'dice.roll',
  notation: `d1 # ${comment}`,
  secret,
});
const connect = (seat, address = WEBHOOK) => seat.json('/discord', { body: { address } });
const commentsIn = (lines) => lines.map((line) => /\((.*)\)/.exec(line)?.[1]);

async function connected({ pace, ...setup } = {}) {
  const discord = await StandIn.start();
  const table = await raceTable({ notices: discord.options(pace), ...setup });
  await connect(table.gm);
  const state = async () => (await table.gm.json('/notices')).discord;
  return { ...table, discord, state, rolled: () => commentsIn(discord.channel) };
}

/** Plays while Discord holds a first post, so that what follows is all waiting at once. */
async function whileHeld({ discord, gm }, play) {
  let held;
  discord.answers.push((response) => (held = response));
  await gm.send(roll('held'));
  await eventually(() => held).toBeDefined();
  await play();
  held.end();
}

describe('the channel', () => {
  it('is told results and whose turn it is, and pings only that player', async () => {
    const discord = await StandIn.start();
    const settings = { publicUrl: 'https://table.example.org' };
    const server = await serve({ notices: discord.options(), settings });
    const session = await server.create({ game: 'overlord', name: '@everyone', timed: false });
    const mara = await session.join('Mara');
    await mara.json('/mention', { body: { user: `<@${MARA}>` } });
    const fight = await new LastStand(session.host).begin(mara);

    await connect(session.host);
    const link = `<https://table.example.org/s/${session.id}>`;
    await eventually(() => discord.channel).toEqual(['**It is Knight’s turn.**', link]);
    await fight.strike();
    await eventually(() => discord.channel).toContain(
      `**Vex has a question to answer.** <@${MARA}>`,
    );
    await fight.parry();
    await eventually(() => discord.channel.at(-2)).toBe(`**It is Vex’s turn.** <@${MARA}>`);

    expect(discord.channel).toContainEqual(expect.stringMatching(/^Knight .*Vex.* 16/));
    expect(discord.messages[0].content).not.toContain('@everyone');
    for (const { content, allowed_mentions } of discord.messages) {
      expect(allowed_mentions).toEqual({ parse: [], users: content.includes(MARA) ? [MARA] : [] });
    }
  });

  it('is told the recap of an evening', async () => {
    const { discord, gm } = await connected();
    await gm.send({ type: 'evening.end', recap: 'The hare *won*.' });

    await eventually(() => discord.channel.slice(-2)).toEqual([
      '**Evening 1 ends**',
      '> The hare won.',
    ]);
  });

  it.each(['overlord', 'aym', 'ld50'])('is told who can move in %s', async (game) => {
    const discord = await StandIn.start();
    const server = await serve({ notices: discord.options() });
    const { host } = await server.create({ game, demo: true, timed: false });
    const [{ command }] = await host.actions();
    const { name } = (await host.view()).view.game.characters[command.by];

    await connect(host);
    await eventually(() => discord.channel).toContain(`**It is ${name}’s turn.**`);
  });

  it('is told nothing that came before, no talk and no secret', async () => {
    const { gm, mara, discord } = await connected();
    await mara.send(say('Hello'));
    await mara.send({ type: 'chat.whisper', text: 'Psst' });
    await gm.send(roll('hidden', true));
    await gm.send({ type: 'runner.enter', name: 'Fox', hidden: true });
    await gm.send({ type: 'table.arrange', spectatorChat: false });
    await mara.send(roll('only for seats'));

    await eventually(() => discord.channel).toEqual(['Mara rolls d1: 1']);
  });

  it('gets a burst in order, in as few messages as hold it, whatever secrets lie between', async () => {
    const comments = Array.from({ length: 40 }, (_, place) => `${place}`.padEnd(150, 'x'));
    const [plain, secretive] = [await connected(), await connected()];

    for (const table of [plain, secretive]) {
      await whileHeld(table, async () => {
        for (const comment of comments) {
          await table.mara.send(roll(comment));
          for (let more = 0; table === secretive && more < 6; more++) {
            await table.gm.send(roll('hidden', true));
          }
        }
      });
      await eventually(table.rolled).toEqual(comments);
    }

    const lengths = plain.discord.messages.slice(1).map(({ content }) => content.length);
    expect([lengths.length, Math.max(...lengths) <= 2_000]).toEqual([4, true]);
    expect(secretive.discord.messages).toEqual(plain.discord.messages);
  });

  it('skips ahead of a flood, and says so', async () => {
    const table = await connected();
    await whileHeld(table, async () => {
      for (let sent = 1; sent <= 230; sent++) await table.mara.send(roll(sent));
    });

    await eventually(() => table.rolled().at(-1)).toBe('230');
    expect(table.discord.channel[0]).toMatch(/left out/);
    expect(table.discord.channel).toHaveLength(201);
  });

  it('is not told words that were taken out while they waited', async () => {
    const table = await connected();
    await whileHeld(table, async () => {
      const { feed } = await table.mara.send(roll('vile'));
      await table.gm.send({ type: 'entry.remove', entry: feed[0].id });
      await table.mara.send(roll('last'));
    });

    await eventually(table.rolled).toContain('last');
    expect(table.discord.channel.join()).not.toContain('vile');
  });
});

describe('words that are taken out', () => {
  const editsOf = ({ asked }) => asked.filter(({ method }) => method === 'PATCH');

  /** Each roll in a message of its own. Gives the way to take one out. */
  async function posted({ gm, mara, rolled }, ...comments) {
    const entries = {};
    for (const comment of comments) {
      entries[comment] = (await mara.send(roll(comment))).feed[0].id;
      await eventually(rolled).toContain(comment);
    }
    return (comment) => gm.send({ type: 'entry.remove', entry: entries[comment] });
  }

  it('leave the message that held them, in its thread, and no other is edited', async () => {
    const table = await connected();
    await connect(table.gm, `${WEBHOOK}?thread_id=${MARA}`);
    const takeOut = await posted(table, 'one', 'vile', 'two');
    await takeOut('vile');
    await eventually(table.rolled).not.toContain('vile');
    await posted(table, 'three');

    expect(table.rolled()).toEqual(expect.arrayContaining(['one', 'two', 'three']));
    expect(editsOf(table.discord).map(({ url }) => url.search)).toEqual([`?thread_id=${MARA}`]);
  });

  it('leave every result and call, if they are a name', async () => {
    const discord = await StandIn.start();
    const server = await serve({ notices: discord.options() });
    const { host } = await server.create({ game: 'aym', timed: false });
    const foes = ['Reds', 'Blues'].map((side) => ({
      sheet: { name: 'Xyzzy', role: 'caster' },
      side,
    }));
    const { feed } = await host.send({ type: 'foes.add', foes });
    await connect(host);
    await host.send({ type: 'fight.start' });
    await eventually(() => discord.channel.join()).toMatch(/It is Xyzzy.*turn/);
    const before = discord.channel.map((line) => line.replace(/Xyzzy( 2)?/g, 'X'));

    await host.send({ type: 'entry.remove', entry: feed[0].id });
    await eventually(() => discord.channel.join()).not.toContain('Xyzzy');
    expect(discord.channel.map((line) => line.replace(/Unnamed \d+/g, 'X'))).toEqual(before);
  });

  it('leave it after an outage and a restart', async () => {
    const table = await connected();
    const takeOut = await posted(table, 'vile');
    table.discord.always = (response) => response.destroy();
    await takeOut('vile');
    await eventually(table.state).toBe('unreachable');
    await table.server.restart();
    table.discord.always = undefined;
    await table.mara.send(say('Back'));

    await eventually(table.rolled).not.toContain('vile');
  });

  it('do not end the posts, if a moderator has deleted that message', async () => {
    const table = await connected();
    const takeOut = await posted(table, 'vile');
    table.discord.answers.push(answer(404, {}, '{"code":10008}'));
    await takeOut('vile');
    await eventually(() => editsOf(table.discord)).toHaveLength(1);

    await posted(table, 'next');
    expect([await table.state(), editsOf(table.discord).length]).toEqual(['working', 1]);
  });
});

describe('Discord', () => {
  it.each([
    ['in its body', answer(429, {}, '{"retry_after":0.3,"global":false}')],
    ['in a header', answer(429, { 'retry-after': '0.3' }, '<html>')],
    [
      'as its last post',
      answer(200, { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset-after': 0.3 }),
    ],
  ])('is left alone for as long as it asks %s', async (_, limited) => {
    const { discord, mara, rolled } = await connected();
    discord.answers.push(limited);
    await mara.send(roll('one'));
    await eventually(() => discord.asked.length).toBeGreaterThan(1);
    await mara.send(roll('two'));

    await eventually(rolled).toContain('two');
    expect(discord.asked[2].at - discord.asked[1].at).toBeGreaterThanOrEqual(300);
  });

  it('gets what it missed in an outage once, even after a restart', async () => {
    const { server, discord, mara, state, rolled } = await connected({ pace: { retryMs: 500 } });
    discord.always = answer(502);
    await mara.send(roll('one'));
    await eventually(state).toBe('unreachable');
    await server.restart();
    discord.always = undefined;
    await mara.send(roll('two'));

    await eventually(rolled).toEqual(['one', 'two']);
    await eventually(state).toBe('working');
  });

  it('is not sent again what it may have posted without answering', async () => {
    const { discord, mara, rolled } = await connected();
    discord.answers.push((response) => response.destroy());
    await mara.send(roll('one'));
    await eventually(() => discord.asked.length).toBe(2);
    await mara.send(roll('two'));

    await eventually(rolled).toEqual(['two']);
  });

  it('is asked no more once the webhook is gone, until there is a new one', async () => {
    const { discord, gm, mara, state, rolled } = await connected();
    discord.answers.push(answer(404));
    await mara.send(roll('one'));
    await eventually(state).toBe('gone');
    for (let sent = 0; sent < 10; sent++) await mara.send(roll('lost'));

    await connect(gm);
    await mara.send(roll('two'));
    await eventually(rolled).toEqual([undefined, 'two']);
  });

  it('is given time to answer by a server that stops, which then knows to post again', async () => {
    const { server, discord, gm, mara, rolled } = await connected({ pace: { graceMs: 1e6 } });
    let held;
    discord.answers.push((response) => (held = response));
    await mara.send(roll('one'));
    await eventually(() => held).toBeDefined();

    const restarted = server.restart();
    setTimeout(() => answer(503)(held), 200);
    await restarted;
    await gm.view();
    await eventually(rolled).toEqual(['one']);
  });

  it('holds up neither play nor a shutdown when it hangs', async () => {
    const { server, discord, mara } = await connected({ pace: { timeoutMs: 1e6 } });
    discord.always = hang;
    await mara.send(roll('one'));
    await eventually(() => discord.asked.length).toBe(2);
    for (let sent = 0; sent < 30; sent++) await mara.send(roll(sent));

    await server.stop();
    await eventually(() => discord.open).toBe(0);
    expect([discord.asked.length, server.logs]).toEqual([2, []]);
  });
});

describe('the address', () => {
  it.each([
    ['no_such_webhook', answer(401, {}, WEBHOOK)],
    ['webhook_refused', answer(400, {}, WEBHOOK)],
    ['webhook_refused', answer(302, { location: WEBHOOK })],
    ['discord_unreachable', answer(500, {}, WEBHOOK)],
    ['discord_unreachable', (response) => response.destroy()],
  ])('is not kept, or quoted, if the greeting fails: %s', async (reason, failure) => {
    const discord = await StandIn.start();
    const settings = { logLevel: 'debug' };
    const { server, gm } = await raceTable({ notices: discord.options(), settings });
    discord.always = failure;

    const { problem } = await connect(gm).catch((error) => error);
    expect(problem.reason).toBe(reason);
    expect(JSON.stringify([problem, server.logs])).not.toContain(WEBHOOK_TOKEN);
    expect(await gm.json('/notices')).toMatchObject({ discord: null });
  });

  it('is in nothing that the server gives out', async () => {
    const { server, gm, mara, rolled } = await connected({ settings: { logLevel: 'debug' } });
    await mara.send(roll('one'));
    await eventually(rolled).toEqual(['one']);

    const exported = await (await gm.export()).text();
    const seen = [
      await gm.view(),
      await gm.feed(),
      await gm.json('/notices'),
      exported,
      server.logs,
    ];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${WEBHOOK_TOKEN}|123456789012345678`));
  });

  it('is erased by the GM, or with the session', async () => {
    const { server, session, gm, mara } = await connected();
    expect(await gm.json('/discord', { method: 'DELETE' })).toMatchObject({ discord: null });

    await connect(gm);
    await mara.json('/mention', { body: { user: MARA } });
    await gm.delete();
    expect(await server.store.webhook(session.id)).toBeUndefined();
    expect(await server.store.mentions(session.id)).toEqual(new Map());
  });
});

it('shows a mention to its seat alone, and ends it with the seat', async () => {
  const { server, session, gm, mara } = await connected();
  await mara.json('/mention', { body: { user: MARA } });
  expect([(await mara.json('/notices')).mention, (await gm.json('/notices')).mention]).toEqual([
    MARA,
    null,
  ]);

  await gm.send({ type: 'seat.remove', seat: mara.seat });
  await eventually(() => server.store.mentions(session.id)).toEqual(new Map());
});
