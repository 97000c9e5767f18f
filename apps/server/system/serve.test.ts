import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { roundkeeper } from '../src/cli/testing.ts';
import { freePort } from '../src/store/testing.ts';
import {
  chatOf,
  chatter,
  emptyFolder,
  eventually,
  openTable,
  say,
  serve,
  sit,
} from './fixtures.ts';

const oneLine = (text) => ({ code: 1, output: expect.stringMatching(new RegExp(`^${text}.*\n$`)) });

it('gives one line for each reason that it cannot start', async () => {
  const [taken, free] = [await emptyFolder(), await emptyFolder()];
  const { port } = await serve({ DATA_DIR: taken });
  await writeFile(join(free, 'file'), '');
  const nobody = `postgres://me:hunter2@127.0.0.1:${await freePort()}/games`;
  const start = (settings) => roundkeeper([], { DATA_DIR: free, ...settings });

  expect(await roundkeeper(['bakup'], { DATA_DIR: free })).toEqual(oneLine('There is no command'));
  expect(await start({ PORT: port })).toEqual(oneLine(`Port ${port} is in use`));
  expect(await start({ METRICS_PORT: port })).toEqual(oneLine('Port .*--metrics-port'));
  expect(await start({ PORT: 'eighty' })).toEqual(oneLine('PORT must be a whole number'));
  expect(await start({ DATA_DIR: taken })).toEqual(oneLine('Another Roundkeeper is serving'));
  expect(await start({ DATA_DIR: join(free, 'file') })).toEqual(oneLine('Cannot keep sessions'));
  expect(await start({ DATABASE_URL: nobody })).toEqual(
    oneLine('Cannot keep sessions in Postgres at 127.0.0.1:\\d+/games: .*ECONNREFUSED'),
  );
});

it.each([
  ['SIGTERM', 0],
  ['SIGKILL', null],
])('carries a player through a %s and a restart', async (signal, code) => {
  const DATA_DIR = await emptyFolder();
  const server = await serve({ DATA_DIR, PORT: await freePort(), RATE_LIMITS: 'off' });
  const { id, token, gm } = await openTable(server);
  const talk = chatter(await sit(server.url, id, token), 'Ann');
  await eventually(() => expect(talk.said.length).toBeGreaterThan(10));

  server.signal(signal);
  expect(await server.ended).toBe(code);
  await serve({ DATA_DIR, PORT: server.port, RATE_LIMITS: 'off' });

  const said = await talk.stop();
  expect(await chatOf(gm)).toEqual(said);
});

it('logs JSON lines that hold no token or invite', async () => {
  const server = await serve({ DATA_DIR: await emptyFolder(), LOG_LEVEL: 'debug' });
  const { id, token, invites } = await openTable(server);
  const guest = await server.api.join(id, { invite: invites.player, name: 'Bo' });
  await (await sit(server.url, id, guest.token)).send(say('Well met'));
  await server.api.session(id, invites.spectator).view();
  await expect(server.api.session('nowhere', token).view()).rejects.toThrow();
  await server.stop();

  const lines = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'));
  expect(lines.map((line) => JSON.parse(line).msg)).toContain('draining');
  for (const secret of [token, guest.token, invites.player, invites.spectator]) {
    expect(server.output()).not.toContain(secret);
  }
});

it('serves metrics on their own port only', async () => {
  const METRICS_PORT = await freePort();
  const server = await serve({ DATA_DIR: await emptyFolder(), METRICS_PORT });
  const { id, token } = await openTable(server);
  await (await sit(server.url, id, token)).send(say('Well met'));

  const metrics = await (await fetch(`http://127.0.0.1:${METRICS_PORT}/metrics`)).text();
  expect(metrics).toMatch(/^roundkeeper_players 1$/m);
  expect(metrics).toMatch(/^roundkeeper_appends_total{outcome="stored"} 1$/m);
  expect(metrics).toMatch(/^roundkeeper_command_seconds_count{outcome="\w+"} 1$/m);
  expect(metrics).toMatch(/^roundkeeper_storage_bytes [1-9]/m);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('roundkeeper_players');
});
