import { describe, expect, it } from 'vitest';
import { Faults } from '../../testing/faults.ts';
import { chatOf, firstMove, raceTable, say } from '../../testing/race.ts';
import { eventually, expectInStep, tapPlayer } from '../../testing/wire.ts';

describe('a resend', () => {
  it('gets the first answer, and is applied once', async () => {
    const { mara } = await raceTable();
    const first = await mara.send(say('Ready'), 'one');
    await mara.send(say('Steady'));

    expect(await mara.send({ text: 'Ready', type: 'chat.say' }, 'one')).toEqual(first);
    expect(await chatOf(mara)).toEqual(['Ready', 'Steady']);
  });

  it('of a move gets its dice, though the step has passed and the server restarted', async () => {
    const { server, mara } = await raceTable();
    const run = await firstMove(mara);
    const first = await mara.send(run, 'one');
    await server.restart();

    expect(await mara.send(run, 'one')).toEqual(first);
  });

  it('that overtakes the first answer is still applied once', async () => {
    const { mara } = await raceTable();
    const answers = await Promise.all([1, 2, 3, 4].map(() => mara.send(say('Go'), 'one')));

    expect(answers).toEqual(Array(4).fill(answers[0]));
    expect(await chatOf(mara)).toEqual(['Go']);
  });

  it.each([say('Other'), { type: 'no.such' }])('with another body is a 409', async (other) => {
    const { mara } = await raceTable();
    await mara.send(say('Ready'), 'one');

    await expect(mara.send(other, 'one')).rejects.toMatchObject({ status: 409, code: 'conflict' });
  });

  it('is told from another seat’s command under the same id', async () => {
    const { gm, mara } = await raceTable();
    await mara.send(say('Mine'), 'one');
    await gm.send(say('And mine'), 'one');

    expect(await chatOf(gm)).toEqual(['Mine', 'And mine']);
  });
});

it('takes one move of a double tap, or of the GM and the player at once', async () => {
  const { gm, mara } = await raceTable();
  const run = await firstMove(mara);
  const tries = await Promise.allSettled([mara.send(run), mara.send(run), gm.send(run)]);

  expect(tries.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual(['ok', 'stale', 'stale']);
});

it('shows and answers nothing until it is stored, and groups what waits meanwhile', async () => {
  const faults = new Faults();
  const { server, session, mara } = await raceTable({ wrapStore: faults.wrapStore });
  const other = await (await server.create({ game: 'race' })).connect();
  const third = await (await server.create({ game: 'race' })).connect();
  const tap = tapPlayer(server, mara);
  await tap.next('sync');

  const release = faults.hold();
  faults.commits.length = 0;
  tap.socket.emit('command', { id: 'a', command: say('A') });
  await eventually(() => expect(faults.commits).toEqual([[1]]));

  const others = [other.send(say('Elsewhere')), third.send(say('Far away'))];
  for (const id of ['b', 'c']) tap.socket.emit('command', { id, command: say(id) });
  tap.socket.emit('nudge');
  await tap.next('answer');
  expect(await chatOf(session.spectator)).toEqual([]);
  expect(tap.heard.filter(([name]) => name === 'u')).toEqual([]);

  release();
  await Promise.all([...others, tap.next('u'), tap.next('u'), tap.next('u')]);
  expect(await chatOf(mara)).toEqual(['A', 'b', 'c']);
  expect(faults.commits[1]).toEqual([1, 1, 2]);
});

it('keeps a socket’s commands in order around a refusal', async () => {
  const { session, mara } = await raceTable();
  const player = await session.connect(mara);
  const answers = await Promise.all([say('1'), say(''), say('2')].map((sent) => player.send(sent)));

  expect(answers.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(await chatOf(mara)).toEqual(['1', '2']);
});

describe.each(['refused', 'unconfirmed'])('when a commit is %s', (fault) => {
  it('HTTP gets a 503, and a resend stores the command once', async () => {
    const faults = new Faults();
    const { mara } = await raceTable({ wrapStore: faults.wrapStore });

    faults.appends = fault;
    await expect(mara.send(say('Once'), 'one')).rejects.toMatchObject({ status: 503 });
    faults.appends = 'stored';
    await mara.send(say('Once'), 'one');

    expect(await chatOf(mara)).toEqual(['Once']);
  });

  it('a player is told, and carries on by itself', async () => {
    const faults = new Faults();
    const { session, mara } = await raceTable({ wrapStore: faults.wrapStore });
    const [player, spectator] = [await session.connect(mara), await session.watch()];

    faults.appends = fault;
    const first = player.send(say('First'));
    const { problem } = await player.until(({ status }) => status === 'unavailable');
    expect(problem.reason).toBe('store_unavailable');
    const second = player.send(say('Second'));
    faults.appends = 'stored';

    expect(await Promise.all([first, second])).toMatchObject([{ ok: true }, { ok: true }]);
    expect(await chatOf(mara)).toEqual(['First', 'Second']);
    await expectInStep(player);
    await expectInStep(spectator);
  });
});

it('is unhealthy while the store is lost, and lets sockets in once it is back', async () => {
  const faults = new Faults();
  const { server, session, mara } = await raceTable({ wrapStore: faults.wrapStore });
  const player = await session.connect(mara);

  faults.readsFail = true;
  await expect(server.api.json('/healthz')).rejects.toMatchObject({ status: 503 });
  await expect(mara.view()).rejects.toMatchObject({ status: 503, code: 'unavailable' });
  player.reconnect();
  await player.until(({ status }) => status === 'unavailable');

  faults.readsFail = false;
  expect(await player.send(say('Back'))).toMatchObject({ ok: true });
  expect(await server.api.json('/healthz')).toEqual({ ok: true });
});

it('survives a rule that throws, and keeps its cause for the log', async () => {
  const { server, session, mara } = await raceTable({
    rules: {
      ruling(_, { type }) {
        if (type === 'runner.run') throw new Error('Shoelaces');
      },
    },
  });
  const player = await session.connect(mara);
  const before = await mara.view();

  const answer = await player.send(await firstMove(mara));
  expect(answer).toMatchObject({ ok: false, code: 'failed' });
  expect(answer.message).not.toContain('Shoelaces');
  expect(server.logs.map((line) => JSON.parse(line))).toMatchObject([
    { session: session.id, err: { message: 'Shoelaces' } },
  ]);
  expect(await mara.view()).toEqual(before);
  expect(await player.send(say('Still here'))).toMatchObject({ ok: true });
});
