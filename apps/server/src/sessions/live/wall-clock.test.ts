import { LIMITS } from '@roundkeeper/protocol';
import { afterEach, expect, it, vi } from 'vitest';
import { raceTable, serve } from '../../testing/race.ts';
import { eventually, tapSpectator } from '../../testing/wire.ts';

const HOUR_MS = 3_600_000;
const IDLE_MS = 25_000;

afterEach(() => vi.restoreAllMocks());

function shift(clock, milliseconds) {
  const now = clock.now.bind(clock);
  vi.spyOn(clock, 'now').mockImplementation(() => now() + milliseconds);
}

it('drops absent seats and unloads after the clock is set back', async () => {
  const { server, session, mara } = await raceTable({ tickMs: 10, idleMs: IDLE_MS });
  const tap = tapSpectator(server, session.spectator);
  expect(await tap.next('presence')).toMatchObject([{ online: [mara.seat] }]);
  await (await server.create({ game: 'race' })).host.view();

  shift(Date, -24 * HOUR_MS);
  shift(performance, 2 * IDLE_MS);
  await eventually(async () => expect(await tap.next('presence')).toMatchObject([{ online: [] }]));
  await eventually(() => expect(server.app.counts().sessions).toBe(1));
});

it.each([-HOUR_MS, HOUR_MS])('keeps a wait’s time when the clock moves by %i ms', async (by) => {
  const { server, session } = await raceTable();
  await session.connect();

  shift(Date, by);
  const [clocks] = await tapSpectator(server, session.spectator).next('clocks');
  const [left] = Object.values(clocks);
  expect(left).toBeGreaterThan(0);
  expect(left).toBeLessThanOrEqual(90_000);
});

it('times an address’s rate by the time that has really passed', async () => {
  const server = await serve({ settings: { rateLimits: true, createKey: 'sesame' } });
  const guess = async () => (await fetch(`${server.url}/api/sessions`, { method: 'POST' })).status;
  for (let n = 0; n < LIMITS.newSessionsPerHour; n++) await guess();

  shift(Date, 2 * HOUR_MS);
  expect(await guess()).toBe(429);
  vi.restoreAllMocks();
  shift(performance, HOUR_MS);
  expect(await guess()).toBe(401);
});
