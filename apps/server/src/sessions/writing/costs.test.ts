import { LIMITS } from '@roundkeeper/protocol';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Faults } from '../../testing/faults.ts';
import { firstMove, raceTable, say, serve } from '../../testing/race.ts';
import { eventually } from '../../testing/wire.ts';

const HUGE_ROLL = { type: 'dice.roll', notation: '20000d1000000' };
const LONG_LINE = say('語'.repeat(LIMITS.message));
const LIMITED = { settings: { rateLimits: true } };
const FULL = { settings: { storageCapMb: 0.001 } };

afterEach(() => vi.restoreAllMocks());

/** Stops the monotonic clock, so that nothing refills, and returns the way to move it on. */
function stopClock() {
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return (milliseconds) => void (now += milliseconds);
}

/** Sends one command after another until one is refused, and gives how many were not, and why. */
async function flood(seat, commandAt) {
  for (let accepted = 0; accepted < 250; accepted++) {
    const problem = await seat.send(commandAt(accepted), `flood${accepted}`).then(
      () => undefined,
      (error) => error.problem,
    );
    if (problem) return { accepted, reason: problem.reason };
  }
}

/** A table made on a server with room, as another server that is past its cap serves it. */
async function fullTable() {
  const server = await serve();
  const made = await server.create({ game: 'aym', demo: true });
  const session = made.on(await server.sibling(FULL));
  return { server, made, session, gm: session.host };
}

describe('a seat’s work', () => {
  it('counts what it stores, holds up no other seat, and loses no resend', async () => {
    const { gm, mara } = await raceTable(LIMITED);
    const pass = stopClock();

    const { accepted, reason } = await flood(mara, () => HUGE_ROLL);
    expect(reason).toBe('too_much_work');
    expect(accepted).toBeLessThan(LIMITS.commandBurst / 4);

    expect((await mara.send(HUGE_ROLL, 'flood0')).feed).toMatchObject([{ kind: 'roll' }]);
    await gm.send(say('Enough'));
    await mara.send({ type: 'table.pauseScene' });
    pass(1_000);
    await mara.send(say('Sorry'));
  });

  it('counts the time of a refused command, and never all of a seat’s savings for one', async () => {
    const pass = stopClock();
    const decide = () => (pass(5_000), { code: 'illegal', reason: 'slow', message: 'No.' });
    const server = await serve({ ...LIMITED, rules: { decide } });
    const { host } = await server.create({ game: 'race' });
    const enter = () => host.send({ type: 'runner.enter', name: 'Hare' }).catch((e) => e.problem);

    // Time stands still but for the decision, so each earns back half of what it is charged.
    const reasons = [];
    while (reasons.length < 6) reasons.push((await enter()).reason);
    expect(reasons.slice(0, 2)).toEqual(['slow', 'slow']);
    expect(reasons.at(-1)).toBe('too_much_work');
  });

  it('counts an undo as dear', async () => {
    const { gm, mara } = await raceTable(LIMITED);
    await mara.send(await firstMove(mara));
    stopClock();

    const step = (n) => ({ type: n % 2 === 0 ? 'rewind.undo' : 'rewind.redo' });
    expect(await flood(gm, step)).toEqual({ accepted: 40, reason: 'too_much_work' });
  });
});

it('ends a table’s turn in the writer by its work, even without rate limits', async () => {
  const faults = new Faults();
  const { session, mara } = await raceTable({ wrapStore: faults.wrapStore });
  const player = await session.connect(mara);
  let now = performance.now();
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));

  await Promise.all(Array.from({ length: 10 }, () => player.send(say('Slow'))));
  expect(Math.max(...faults.commits.flat())).toBe(1);
});

describe('past the storage cap', () => {
  it('refuses what is large, plays on, and answers a resend', async () => {
    const { made, gm } = await fullTable();
    await made.host.send(HUGE_ROLL, 'stored');

    for (const notation of ['20000d1000000', ' 500d1000000!>200000 # boom']) {
      await expect(gm.send({ type: 'dice.roll', notation })).rejects.toMatchObject({
        problem: { code: 'storage_full', reason: 'too_large_for_storage' },
      });
    }
    await gm.send(HUGE_ROLL, 'stored');
    await gm.send({ type: 'dice.roll', notation: '8d6!' });
    await gm.send({ type: 'foes.add', foes: [{ sheet: { name: 'Rat', role: 'caster' } }] });
    await gm.send({ type: 'rewind.undo' });
    const { feed } = await gm.send(say('Oops'));
    await gm.send({ type: 'entry.remove', entry: feed[0].id });
    await gm.delete();
  });

  it('stops a flood from every seat, and lets a quiet one play on', async () => {
    const { session, gm } = await fullTable();
    stopClock();
    let accepted = 0;
    for (let seat = 1; seat < LIMITS.seats; seat++) {
      const player = await session.connect(await session.join(`Seat ${seat}`));
      const burst = Array.from({ length: seat === 1 ? 100 : 20 }, () => player.send(LONG_LINE));
      const answers = await Promise.all(burst);
      expect(answers.at(-1).reason).toBe('too_fast_for_storage');
      accepted += answers.filter(({ ok }) => ok).length;
      player.close();
    }

    const lineBytes = 3 * LIMITS.message;
    const allowed = LIMITS.fullTableBytes + LIMITS.seats * (LIMITS.fullSeatBytes + lineBytes);
    expect(accepted * lineBytes).toBeLessThan(allowed);
    await gm.send(say('Still here'));
  });

  it('lets a player store as much, whatever others have stored in secret', async () => {
    const whisper = { ...LONG_LINE, type: 'chat.whisper' };
    const floods = [];
    for (const hasSecrets of [false, true]) {
      const { session, gm } = await fullTable();
      const [mara, theo] = [await session.join('Mara'), await session.join('Theo')];
      stopClock();
      if (hasSecrets) {
        await gm.send({ type: 'notes.write', text: '語'.repeat(10_000) });
        for (let line = 0; line < 2; line++) await theo.send(whisper);
      }
      floods.push(await flood(mara, () => LONG_LINE));
    }
    expect(floods[1]).toEqual(floods[0]);
    expect(floods[0].reason).toBe('too_fast_for_storage');
  });

  it('stops a flood of whispers', async () => {
    const { session } = await fullTable();
    const mara = await session.join('Mara');
    stopClock();
    const { reason } = await flood(mara, () => ({ ...LONG_LINE, type: 'chat.whisper' }));
    expect(reason).toBe('too_fast_for_storage');
  });

  it('notices the cap between two measurements, and room that a deletion makes', async () => {
    const server = await serve();
    const [big, small] = [
      await server.create({ game: 'aym' }),
      await server.create({ game: 'aym' }),
    ];
    const storageCapMb = (await server.store.size()) / 2 ** 20 + 1;
    const unmeasured = await server.sibling({ settings: { storageCapMb }, tickMs: 3_600_000 });

    const { accepted, reason } = await flood(big.on(unmeasured).host, () => HUGE_ROLL);
    expect(reason).toBe('too_large_for_storage');
    expect(accepted).toBeLessThan(10);

    const { host } = small.on(await server.sibling({ settings: { storageCapMb }, tickMs: 20 }));
    await big.host.delete();
    await eventually(() => host.send(HUGE_ROLL));
  });
});

it('refuses an import that would pass the cap, whether or not it states its length', async () => {
  const server = await serve();
  const { host } = await server.create({ game: 'aym' });
  for (let n = 0; n < 25; n++) await host.send(HUGE_ROLL);
  const file = await host.export();
  const capped = await serve({ settings: { storageCapMb: 1.5 } });

  await expect(capped.api.import(file)).rejects.toThrow(/no room for a file/);
  const headers = { 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: file.stream(), duplex: 'half' };
  const answer = await fetch(`${capped.url}/api/imports`, request);
  expect(await answer.json()).toMatchObject({ code: 'storage_full' });
});
