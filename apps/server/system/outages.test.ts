import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import {
  chatOf,
  emptyStore,
  eventually,
  openTable,
  privatePostgres,
  say,
  serve,
  sit,
} from './fixtures.ts';

/** A fault gives 503s and an honest status, and its end needs no restart and loses nothing. */
async function rideOut(server, begin, end) {
  const { id, token, gm } = await openTable(server);
  const player = await sit(server.url, id, token);
  await player.send(say('before'));

  await begin();
  await expect(gm.send(say('over HTTP'), 'retried')).rejects.toMatchObject({ status: 503 });
  await expect(openTable(server)).rejects.toMatchObject({ status: 503 });
  const waiting = player.send(say('during'));
  const { problem, feed } = await player.until(({ status }) => status === 'unavailable');
  expect(problem.message).toMatch(/\w/);
  expect(feed.map(({ text }) => text)).not.toContain('during');
  expect((await fetch(`${server.url}/healthz`)).status).toBe(503);

  await end();
  expect(await waiting).toMatchObject({ ok: true });
  await eventually(() => gm.send(say('over HTTP'), 'retried'));
  expect(await chatOf(gm)).toEqual(['before', 'during', 'over HTTP']);
  await eventually(async () => expect((await fetch(`${server.url}/healthz`)).status).toBe(200));
}

// Filling a disk takes root. A limit on the size of the process's files fails its writes as well.
it.runIf(process.platform === 'linux')('rides out a disk that takes no more', async () => {
  const server = await serve(await emptyStore('SQLite'));
  const limit = (bytes) => () =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

  await rideOut(server, limit(0), limit('unlimited'));
});

it('rides out a crash of Postgres', async () => {
  const postgres = await privatePostgres();

  await rideOut(await serve({ DATABASE_URL: postgres.url }), postgres.crash, postgres.start);
});
