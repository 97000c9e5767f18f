import { Api } from '@roundkeeper/client';
import { LIMITS } from '@roundkeeper/protocol';
import { expect, it, vi } from 'vitest';
import { hostKeyOf } from '../sessions/index.ts';
import { serve } from '../testing/race.ts';
import { tapSpectator } from '../testing/wire.ts';
import { isServing, standIns } from './testing/index.ts';
import { retryDelay } from './tunnel.ts';

const QUICK = { patienceMs: 60_000, firstRetryMs: 1, longestRetryMs: 60_000 };
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

async function withTunnel({ plan = [], settings = {}, timing = {} } = {}) {
  const programs = await standIns(...plan);
  await programs.install();
  vi.stubEnv('PATH', programs.PATH);

  const server = await serve({ settings, tunnelTiming: { ...QUICK, ...timing } });
  const { tunnel } = server.app;
  const changes = [];
  tunnel.on('change', (status) => changes.push(status));
  const reaches = (status) => eventually(() => expect(tunnel.status).toMatchObject(status));
  const online = async () => {
    await tunnel.start();
    await reaches({ state: 'online' });
    return programs.runs().at(-1);
  };
  return { server, tunnel, programs, changes, reaches, online };
}

it('has the tunnel’s address while it is on, and its own again afterwards', async () => {
  vi.stubEnv('CREATE_KEY', 'sesame');
  const own = { publicUrl: 'http://10.0.0.2:4747' };
  const { server, tunnel, online } = await withTunnel({ settings: own });

  const run = await online();
  expect(await new Api(run.url).host()).toEqual({
    publicUrl: 'https://run-1.trycloudflare.com',
    needsKey: true,
    online: true,
  });
  expect(run.words).toEqual(expect.arrayContaining(['--config', '--no-autoupdate']));
  expect(run.variables).not.toContain('CREATE_KEY');

  await tunnel.stop();
  expect(await server.api.host()).toEqual({ ...own, needsKey: false });
  await eventually(async () => expect(await isServing(run)).toBe(false));
  await expect(fetch(run.words.at(-1))).rejects.toThrow();
});

it('lets only the host create and import, through the tunnel and on loopback alike', async () => {
  const { server, online } = await withTunnel();
  const session = await server.create({ game: 'race' });
  const file = await session.host.export();
  const key = await hostKeyOf(server.store);
  const outside = new Api((await online()).url);

  for (const api of [outside, server.api]) {
    const closed = { status: 401, reason: 'creation_key_missing' };
    await expect(api.create({ game: 'race' })).rejects.toMatchObject(closed);
    await expect(api.create({ game: 'overlord', trial: true })).rejects.toMatchObject(closed);
    await expect(api.import(file)).rejects.toMatchObject(closed);
    await expect(api.create({ game: 'race' }, 'guess')).rejects.toMatchObject({ status: 401 });
    expect(await api.import(file, key)).toHaveProperty('token');
  }
  const { id, invites } = await outside.create({ game: 'race' }, key);
  expect(await outside.join(id, { invite: invites.player, name: 'Bo' })).toHaveProperty('token');
});

it('carries sockets, and drops them on going offline', async () => {
  const { server, tunnel, online } = await withTunnel();
  const session = await server.create({ game: 'race' });
  const spectator = tapSpectator(
    { url: (await online()).url, opened: server.opened },
    session.spectator,
  );
  await spectator.next('sync');

  await tunnel.stop();
  await eventually(() => expect(server.app.counts().spectators).toBe(0));
});

it.each(['cloudflared', 'tailscale'])(
  'tells visitors apart through %s, and lets nobody choose an address',
  async (tunnel) => {
    const { server, online } = await withTunnel({ settings: { tunnel, rateLimits: true } });
    const { url } = await online();
    let claims = 0;
    const ask = async (origin, visitor) => {
      const claim = `198.51.100.${++claims % 250}`;
      const headers = { 'x-visitor': visitor, 'x-forwarded-for': claim, 'cf-connecting-ip': claim };
      return (await fetch(`${origin}/api/sessions`, { method: 'POST', headers })).status;
    };

    for (const origin of [url, server.url]) {
      for (let n = 0; n < LIMITS.newSessionsPerHour; n++) {
        expect(await ask(origin, '192.0.2.1')).toBe(401);
      }
      expect(await ask(origin, '192.0.2.1')).toBe(429);
    }
    expect(await ask(url, '192.0.2.2')).toBe(401);
  },
);

it('stays closed to strangers while a tunnel that died is being started again', async () => {
  const { server, changes, reaches, online } = await withTunnel({ plan: ['serve', 'hang'] });
  process.kill((await online()).pid, 'SIGKILL');

  await reaches({ state: 'retrying' });
  expect(await server.api.host()).toEqual({ publicUrl: null, needsKey: true });
  expect(changes.map(({ state }) => state)).toEqual(['starting', 'online', 'retrying']);
});

it('gets past a refusal and an expired address, and says what each was', async () => {
  const plan = ['refuse', 'expire', 'interrupt'];
  const { server, tunnel, changes } = await withTunnel({ plan });
  await tunnel.start();

  await eventually(() =>
    expect(changes.map(({ state, problem, url }) => `${state} ${problem ?? url ?? ''}`)).toEqual([
      'starting ',
      expect.stringMatching(/^retrying cloudflared stopped: failed to request .* no such host$/),
      'online https://run-2.trycloudflare.com',
      'retrying The tunnel’s address has expired.',
      'online https://run-3.trycloudflare.com',
      'retrying cloudflared cannot reach its service.',
      'online https://run-3.trycloudflare.com',
    ]),
  );
  expect(await server.api.host()).toMatchObject({ publicUrl: 'https://run-3.trycloudflare.com' });
});

it('gives up on a program that prints no address, and can be stopped while it waits to retry', async () => {
  const timing = { patienceMs: 200, firstRetryMs: 3_600_000, longestRetryMs: 3_600_000 };
  const { tunnel, reaches } = await withTunnel({ plan: ['hang'], timing });
  await tunnel.start();

  await reaches({ state: 'retrying', problem: 'cloudflared gave no address.' });
  await tunnel.stop();
  expect(tunnel.status).toEqual({ program: 'cloudflared', state: 'off' });
});

it('waits twice as long after each failure, up to a limit', () => {
  const timing = { firstRetryMs: 1_000, longestRetryMs: 5_000 };
  expect([0, 1, 2, 3, 2_000].map((failures) => retryDelay(failures, timing))).toEqual([
    1_000, 2_000, 4_000, 5_000, 5_000,
  ]);
});

it('waits for the host to allow a funnel', async () => {
  const { tunnel, programs, reaches } = await withTunnel({ plan: ['ask'] });
  await tunnel.start('tailscale');
  await reaches({ state: 'starting', approval: 'https://login.tailscale.com/f/funnel?node=n1' });

  process.kill(programs.runs()[0].pid, 'SIGUSR2');
  await reaches({ state: 'online', url: 'https://laptop.tail1234.ts.net' });
  expect(tunnel.status.approval).toBeUndefined();
});

it('runs one program, however it is switched', async () => {
  const { tunnel, programs, reaches } = await withTunnel();
  await Promise.all([tunnel.start(), tunnel.stop(), tunnel.start('tailscale'), tunnel.start()]);
  await reaches({ state: 'online', program: 'tailscale' });

  const { length } = programs.runs();
  await tunnel.start();
  expect(tunnel.status.state).toBe('online');
  const serving = await Promise.all(programs.runs().map(isServing));
  expect(serving).toEqual([...Array(length - 1).fill(false), true]);
});

it('stays off, and says how to install it, if the program is missing', async () => {
  const { server, tunnel } = await withTunnel();
  vi.stubEnv('PATH', (await standIns()).PATH);
  await tunnel.start();

  expect(tunnel.status).toMatchObject({
    state: 'off',
    install: expect.stringMatching(/cloudflared/),
  });
  expect(await server.api.host()).toEqual({ publicUrl: null, needsKey: false });
});
