import { Api } from '@roundkeeper/client';
import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { BUILT, roundkeeper } from '../src/cli/testing.ts';
import { isServing, standIns } from '../src/tunnel/testing/index.ts';
import { emptyFolder, emptyStore, eventually, serve } from './fixtures.ts';

const keyIn = (output) => /\/host#(\S+)/.exec(output)?.[1];

async function serveOnline(...words) {
  const programs = await standIns();
  await programs.install();
  const settings = { DATA_DIR: await emptyFolder(), PATH: programs.PATH, LOG_LEVEL: 'debug' };
  const server = await serve(settings, [...BUILT, '--online', ...words]);
  await eventually(() => expect(server.output()).toContain('Roundkeeper is online'));
  return { server, programs, settings };
}

it('prints the link with its QR code, and again when the address changes', async () => {
  const { server, programs } = await serveOnline();
  process.kill(programs.runs()[0].pid, 'SIGKILL');

  await eventually(() => expect(server.output()).toContain('The address has changed'));
  for (const url of ['https://run-1.trycloudflare.com', 'https://run-2.trycloudflare.com']) {
    expect(server.output()).toContain(`${url}\n${renderUnicodeCompact(url, { border: 2 })}`);
  }
});

it.each(['SIGINT', 'SIGKILL'])('leaves no tunnel behind after a %s', async (signal) => {
  const { server, programs } = await serveOnline('--tunnel', 'tailscale');
  const [run] = programs.runs();
  expect(await new Api(run.url).host()).toMatchObject({
    publicUrl: 'https://laptop.tail1234.ts.net',
  });

  server.signal(signal);
  await server.ended;
  await eventually(async () => expect(await isServing(run)).toBe(false));
  expect(programs.runs()).toHaveLength(1);
});

it('gives the install line if the program is missing', async () => {
  const settings = { DATA_DIR: await emptyFolder(), PATH: (await standIns()).PATH };

  expect(await roundkeeper(['--online'], settings)).toEqual({
    code: 1,
    output: expect.stringMatching(/cloudflared is not installed\. .*: (sudo curl|brew install) /),
  });
});

it('keeps the host’s key out of an output that is no terminal', async () => {
  const { server, settings } = await serveOnline();
  const key = keyIn((await roundkeeper(['host'], settings)).output);
  await server.api.create({ game: 'ld50' }, key);
  await server.stop();

  expect(server.output()).toContain('run: roundkeeper host');
  expect(server.output()).not.toContain(key);
});

it.runIf(process.platform === 'linux')('shows the host’s link in a terminal', async () => {
  const command = BUILT.map((word) => `'${word}'`).join(' ');
  const inTerminal = ['script', '--quiet', '--command', `exec ${command}`, '/dev/null'];
  const server = await serve({ DATA_DIR: await emptyFolder() }, inTerminal);

  await eventually(() => expect(server.output()).toContain(`localhost:${server.port}/host#`));
  expect(await server.api.json('/api/host', { token: keyIn(server.output()) })).toMatchObject({
    isHost: true,
  });
});

it('has one host’s key for every process, and renews it for all at once', async () => {
  const store = await emptyStore('Postgres');
  const servers = await Promise.all([serve(store), serve(store)]);
  const opens = (token) =>
    Promise.all(
      servers.map(async ({ api }) => 'isHost' in (await api.json('/api/host', { token }))),
    );

  const old = keyIn((await roundkeeper(['host'], store)).output);
  expect(await opens(old)).toEqual([true, true]);
  const renewed = keyIn((await roundkeeper(['host', '--renew'], store)).output);
  expect(await opens(old)).toEqual([false, false]);
  expect(await opens(renewed)).toEqual([true, true]);
});
