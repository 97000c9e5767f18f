import { LIMITS } from '@roundkeeper/protocol';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { PNG } from '../testing/pictures.ts';
import { RACE_GAMES, raceTable, say, serve } from '../testing/race.ts';
import { tapPlayer, tapSpectator } from '../testing/wire.ts';

const LIMITED = { rateLimits: true };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

afterEach(() => vi.restoreAllMocks());

it('counts a seat’s commands together on sockets and HTTP, and no other seat’s', async () => {
  const { session, gm, mara } = await raceTable({ settings: LIMITED });
  const player = await session.connect(mara);
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);

  const answers = await Promise.all(times(LIMITS.commandBurst + 5, () => player.send(say('Spam'))));
  expect(answers.filter(({ code }) => code === 'rate_limited')).toHaveLength(5);
  await expect(mara.send(say('More'))).rejects.toMatchObject({ status: 429 });
  await gm.send(say('Enough'));

  vi.mocked(performance.now).mockReturnValue(performance.now() + 1_000);
  expect(await player.send(say('Sorry'))).toMatchObject({ ok: true });
});

it('never limits six friends on one address', async () => {
  const { session } = await raceTable({ settings: LIMITED });
  const statuses = await Promise.all(
    times(6, async (friend) => {
      const seat = await session.join(`Friend ${friend}`);
      const [player] = await Promise.all([
        session.connect(seat),
        session.connect(seat),
        session.watch(),
      ]);
      await Promise.all(times(5, () => seat.upload(new Blob([PNG]))));
      const answers = await Promise.all(times(50, () => player.send(say('Hello'))));
      return answers.every(({ ok }) => ok);
    }),
  );
  expect(statuses).toEqual(Array(6).fill(true));
});

describe.each([
  [0, 'ignores forwarded headers', false],
  [1, 'counts by the address that the proxy adds', true],
])('with TRUST_PROXY=%i it %s', (trustProxy, _, tellsApart) => {
  const from = (address, claim = 'x') => ({
    headers: { 'x-forwarded-for': `${claim}, ${address}` },
  });

  it('for new sessions, wrong keys included', async () => {
    const server = await serve({ settings: { ...LIMITED, trustProxy, createKey: 'sesame' } });
    const guess = (sender) => fetch(`${server.url}/api/sessions`, { method: 'POST', ...sender });
    for (let n = 0; n < LIMITS.newSessionsPerHour; n++) await guess(from('192.0.2.1', n));

    const refused = await guess(from('192.0.2.1'));
    expect([refused.status, (await refused.json()).code]).toEqual([429, 'rate_limited']);
    expect((await guess(from('192.0.2.2'))).status).toBe(tellsApart ? 401 : 429);
  });

  it('for sockets of both kinds', async () => {
    const { server, session, mara } = await raceTable({ settings: { ...LIMITED, trustProxy } });
    const watch = (sender) => tapSpectator(server, session.spectator, sender);
    for (let batch = 0; batch < LIMITS.socketsPerAddress / 50; batch++) {
      await Promise.all(times(50, (n) => watch(from('192.0.2.1', n)).next('sync')));
    }

    const player = tapPlayer(server, mara, { extraHeaders: from('192.0.2.1').headers });
    expect(await player.next('connect_error')).toMatchObject([{ code: 'rate_limited' }]);
    expect(await watch(from('192.0.2.1')).next('bye')).toMatchObject([{ code: 'rate_limited' }]);
    await watch(from('192.0.2.2')).next(tellsApart ? 'sync' : 'bye');
  });
});

it('limits the requests of one address in a minute', async () => {
  vi.spyOn(LIMITS, 'requestsPerMinute', 'get').mockReturnValue(3);
  const server = await serve({ settings: LIMITED });

  const answers = await Promise.all(times(4, () => fetch(`${server.url}/api/host`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429]);
});

it('turns away one spectator too many, but no player', async () => {
  vi.spyOn(LIMITS, 'spectators', 'get').mockReturnValue(2);
  const { server, session, mara } = await raceTable();
  const watch = () => tapSpectator(server, session.spectator);
  await Promise.all(times(2, () => watch().next('sync')));

  expect(await watch().next('bye')).toMatchObject([{ reason: 'too_many_spectators' }]);
  await tapPlayer(server, mara).next('sync');
});

it('closes a seat’s oldest socket when it opens too many', async () => {
  const { session, mara } = await raceTable();
  const oldest = await session.connect(mara);
  const rest = await Promise.all(times(LIMITS.socketsPerSeat, () => session.connect(mara)));

  expect((await oldest.until(({ status }) => status === 'closed')).problem.code).toBe('limit');
  expect(rest.filter(({ state }) => state.status !== 'live')).toEqual([]);
});

it('asks for the creation key, if there is one, to create or to import', async () => {
  const createKey = 'öpen sesame 100%';
  const { api } = await serve({ settings: { createKey } });

  expect(await api.host()).toMatchObject({ needsKey: true });
  await expect(api.create({ game: 'race' })).rejects.toHaveProperty(
    'problem.reason',
    'creation_key_missing',
  );
  await expect(api.create({ game: 'race' }, 'guess')).rejects.toMatchObject({ status: 401 });
  await expect(api.import(new Blob(['{}']))).rejects.toMatchObject({ status: 401 });
  expect(await api.create({ game: 'race' }, createKey)).toHaveProperty('token');
});

it('takes no new session or picture past the storage cap, but plays on', async () => {
  const { server, session, mara } = await raceTable();
  const { id } = await mara.upload(new Blob([PNG, crypto.getRandomValues(new Uint8Array(65_000))]));
  const capped = await server.sibling({ games: RACE_GAMES, settings: { storageCapMb: 0.06 } });
  const there = session.on(capped).as(mara.token);
  const full = { code: 'storage_full' };

  await expect(capped.create({ game: 'race' })).rejects.toMatchObject(full);
  await expect(there.upload(new Blob([PNG]))).rejects.toMatchObject(full);
  await there.send(say('Still playing'));
  expect((await there.picture(id)).type).toBe('image/png');
});
