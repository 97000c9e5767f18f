import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, chmodSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { roundkeeper } from '../src/cli/testing.ts';
import { databaseFile, openStore } from '../src/store/index.ts';
import { holdTransaction } from '../src/store/testing.ts';
import {
  chatOf,
  emptyFolder,
  emptyStore,
  eventually,
  openTable,
  privatePostgres,
  say,
  serve,
  sit,
} from './fixtures.ts';

const health = async (server) => (await fetch(`${server.url}/healthz`)).status;
const healthBecomes = (server, status) =>
  eventually(async () => expect(await health(server)).toBe(status));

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
  expect(await health(server)).toBe(503);

  await end();
  expect(await waiting).toMatchObject({ ok: true });
  await eventually(() => gm.send(say('over HTTP'), 'retried'));
  expect(await chatOf(gm)).toEqual(['before', 'during', 'over HTTP']);
  await healthBecomes(server, 200);

  // With no traffic to go by.
  await begin();
  await healthBecomes(server, 503);
  await end();
  await healthBecomes(server, 200);
}

// Filling a disk takes root. A limit on the size of the process's files fails its writes as well.
it.runIf(process.platform === 'linux')('rides out a disk that takes no more', async () => {
  const server = await serve(await emptyStore('SQLite'));
  const limit = (bytes) => () =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

  await rideOut(server, limit(0), limit('unlimited'));
});

it('rides out a held write lock, and then keeps what it acknowledges', async () => {
  const DATA_DIR = await emptyFolder();
  const server = await serve({ DATA_DIR });
  const doomed = await openTable(server);
  let release;
  const hold = () => (release = holdTransaction(databaseFile(DATA_DIR), 'begin immediate'));

  // Here a create is the first to meet the lock.
  hold();
  await expect(openTable(server)).rejects.toMatchObject({ status: 503 });
  expect(await doomed.gm.view()).toBeDefined();
  release();
  await rideOut(server, hold, () => release());

  const kept = await openTable(server);
  await kept.gm.send(say('after'));
  await doomed.gm.fetch('', { method: 'DELETE' });
  await server.kill();

  const { api } = await serve({ DATA_DIR });
  await expect(api.session(doomed.id, doomed.token).view()).rejects.toMatchObject({ status: 404 });
  expect(await chatOf(api.session(kept.id, kept.token))).toEqual(['after']);
});

it('is as healthy as its commits are, in a folder that has become read-only', async () => {
  const DATA_DIR = await emptyFolder();
  const server = await serve({ DATA_DIR });
  const { gm } = await openTable(server);
  chmodSync(DATA_DIR, 0o500);
  onTestFinished(() => chmodSync(DATA_DIR, 0o700));

  // Files that are open already can still be written.
  await gm.send(say('stored'));
  expect(await health(server)).toBe(200);
});

describe.runIf(process.platform === 'linux')('on a small disk', () => {
  async function smallDisk({ skip }) {
    const folder = await emptyFolder();
    const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=100m', 'tmpfs', folder]);
    skip(status !== 0, 'Mounting takes root');
    onTestFinished(() => void execFileSync('umount', ['--lazy', folder]));
    return folder;
  }

  function fill(folder) {
    const write = () => appendFileSync(join(folder, 'filler'), Buffer.alloc(100_000_000));
    expect(write).toThrow(expect.objectContaining({ code: 'ENOSPC' }));
  }

  const freeBytes = (folder) => statfsSync(folder).bavail * statfsSync(folder).bsize;

  /** Gives a session large entries until the disk takes no more. */
  async function fillSession(dataDir, id) {
    const store = await openStore({ dataDir });
    const entry = (seq) => ({
      id: `d${seq}`,
      seq,
      value: `"${randomBytes(450_000).toString('hex')}"`,
    });
    async function write() {
      for (let seq = 0; ; seq++) await store.saveSnapshot(id, { seq: 0, state: '' }, [entry(seq)]);
    }
    await expect(write()).rejects.toThrow(/full/);
    await store.close();
  }

  it('deletes the session that filled it, and plays on', async (test) => {
    const DATA_DIR = await smallDisk(test);
    const server = await serve({ DATA_DIR });
    const [large, other] = [await openTable(server), await openTable(server)];
    await fillSession(DATA_DIR, large.id);
    fill(DATA_DIR);
    // What is left inside the files goes too.
    await eventually(() =>
      expect(other.gm.send(say('x'.repeat(1_000)))).rejects.toMatchObject({ status: 503 }),
    );

    await large.gm.fetch('', { method: 'DELETE' });

    expect(freeBytes(DATA_DIR)).toBeGreaterThan(60_000_000);
    expect(await health(server)).toBe(200);
    await other.gm.send(say('after'));
    expect(await chatOf(other.gm)).toContain('after');
  });

  it('deletes from the command line, when something else has filled it', async (test) => {
    const DATA_DIR = await smallDisk(test);
    const server = await serve({ DATA_DIR });
    const { id } = await openTable(server);
    await server.stop();
    fill(DATA_DIR);

    expect(await roundkeeper(['sessions', 'delete', id], { DATA_DIR })).toMatchObject({ code: 0 });
    expect((await roundkeeper(['sessions'], { DATA_DIR })).output).not.toContain(id);
  });

  it('says that it is full, and that it no longer is, with no traffic', async (test) => {
    const DATA_DIR = await smallDisk(test);
    const server = await serve({ DATA_DIR });
    fill(DATA_DIR);
    await healthBecomes(server, 503);

    rmSync(join(DATA_DIR, 'filler'));
    await healthBecomes(server, 200);
  });
});

it('rides out a crash of Postgres', async () => {
  const postgres = await privatePostgres();

  await rideOut(await serve({ DATABASE_URL: postgres.url }), postgres.crash, postgres.start);
});
