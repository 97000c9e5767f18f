import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { addSettingFlags, readSettings } from './flags.ts';

afterEach(() => vi.unstubAllEnvs());

function command() {
  const program = new Command();
  addSettingFlags(program);
  return program;
}

function read(words, environment = {}) {
  const program = command();
  for (const { envVar } of program.options) vi.stubEnv(envVar, environment[envVar]);
  return readSettings(program.parse(words, { from: 'user' }));
}

it('listens on loopback, with limits and no trusted proxy, unless told otherwise', () => {
  expect(read([])).toMatchObject({
    host: '127.0.0.1',
    port: 4747,
    rateLimits: true,
    trustProxy: 0,
  });
});

it('takes a flag before the environment, and an empty variable as unset', () => {
  const environment = { PORT: '1', RATE_LIMITS: 'OFF', TRUST_PROXY: 'true', DATABASE_URL: '' };
  const settings = read(['--port', '2', '--public-url', 'https://Example.org/'], environment);

  expect(settings).toMatchObject({ port: 2, rateLimits: false, trustProxy: 1 });
  expect(settings.publicUrl).toBe('https://example.org');
  expect(settings.databaseUrl).toBeUndefined();
});

it.each([
  [['--port', '70000'], {}, '--port must be a whole number from 0 to 65535.'],
  [[], { PORT: '80a' }, 'PORT must be a whole number from 0 to 65535.'],
  [[], { RATE_LIMITS: 'maybe' }, 'RATE_LIMITS must be on or off.'],
  [[], { TRUST_PROXY: 'nginx' }, 'TRUST_PROXY must be a number of proxies, such as 1.'],
  [[], { DATABASE_URL: 'mysql://me:hunter2@db' }, 'DATABASE_URL must start with postgres://.'],
  [[], { PUBLIC_URL: 'example.org' }, 'PUBLIC_URL must be an address such as'],
  [[], { PUBLIC_URL: 'https://example.org/play' }, 'PUBLIC_URL must have nothing after the host'],
])('names the wrong setting in %j %j', (words, environment, message) => {
  expect(() => read(words, environment)).toThrow(message);
});

it('has every setting in the manual', () => {
  const manual = readFileSync(
    new URL('../../../../docs/reference/settings.md', import.meta.url),
    'utf8',
  );

  for (const { long, envVar } of command().options) {
    expect(manual).toContain(`\`${long}\``);
    expect(manual).toContain(`\`${envVar}\``);
  }
});
