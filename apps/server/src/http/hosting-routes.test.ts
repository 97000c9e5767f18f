import { DAMAGED_HEADER, HOSTED_SESSIONS_PAGE } from '@roundkeeper/protocol';
import { readdirSync, watch } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { hostKeyOf, renewHostKey } from '../sessions/index.ts';
import { databaseFile, openEngine } from '../store/index.ts';
import { scratchStorage } from '../store/testing.ts';
import { TestServer } from '../testing/server.ts';
import { RACE_GAMES, raceTable, say, serve } from '../testing/race.ts';
import { standIns } from '../tunnel/testing/index.ts';

async function asHost({ api, store }) {
  const token = await hostKeyOf(store);
  const call = (path, options) => api.fetch(`/api/host${path}`, { token, ...options });
  return { call, json: async (...request) => (await call(...request)).json() };
}

it('takes nothing but the host’s present key, even from loopback', async () => {
  vi.stubEnv('PATH', (await standIns()).PATH);
  const server = await serve({ settings: { createKey: 'sesame' } });
  const { id, token } = await server.api.create({ game: 'race' }, 'sesame');
  const old = await hostKeyOf(server.store);
  await renewHostKey(server.store);

  const { paths } = await server.api.json('/api/openapi.json');
  const calls = Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/host/'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method, path]));
  expect(calls).toHaveLength(6);

  for (const key of [undefined, token, 'sesame', old]) {
    for (const [method, path] of calls) {
      const call = { method: method.toUpperCase(), token: key };
      await expect(server.api.fetch(path.replace('{id}', id), call)).rejects.toMatchObject({
        reason: 'host_key_needed',
      });
    }
    expect(await server.api.json('/api/host', { token: key })).toEqual({
      publicUrl: null,
      needsKey: true,
    });
  }
});

it('lists every table, a page at a time, with the storage used', async () => {
  const server = await serve();
  const names = Array.from({ length: HOSTED_SESSIONS_PAGE + 1 }, (_, n) => `Table ${n}`);
  for (const name of names) await server.create({ game: 'race', name });
  const host = await asHost(server);

  const first = await host.json('/sessions');
  const second = await host.json('/sessions', { query: { offset: HOSTED_SESSIONS_PAGE } });
  const listed = [...first.sessions, ...second.sessions].map(({ name }) => name);
  expect(listed.sort()).toEqual(names.sort());
  expect(first.total).toBe(names.length);
  expect(first.storage.bytes).toBeGreaterThan(0);
});

it('takes back the GM’s seat, and signs out whoever had it', async () => {
  const { server, session, mara } = await raceTable();
  const old = await session.connect();
  const host = await asHost(server);

  const { path } = await host.json(`/sessions/${session.id}/link`, { method: 'POST' });
  await session.as(path.split('#')[1]).invites();
  await old.until(({ status }) => status === 'closed');
  await mara.send(say('Still here'));
});

it('lists, backs up and deletes a damaged table', async () => {
  const server = await serve();
  const { id } = await server.create({ game: 'race' });
  await server.stop();
  const { db } = await openEngine(server.storage);
  await db.updateTable('log').set({ body: '{' }).execute();
  await db.deleteFrom('snapshots').execute();
  await db.destroy();
  const host = await asHost(await server.start());

  expect((await host.json('/sessions')).sessions).toMatchObject([
    { id, problem: expect.stringMatching(/damaged/) },
  ]);
  const backup = await host.call('/backup');
  await backup.blob();
  expect(backup.headers.get(DAMAGED_HEADER)).toBe('1');

  await host.call(`/sessions/${id}`, { method: 'DELETE' });
  expect(await host.json('/sessions')).toMatchObject({ total: 0 });
  await expect(host.call(`/sessions/${id}`, { method: 'DELETE' })).rejects.toMatchObject({
    status: 404,
  });
});

it('gives a backup in which the links still work, and which lacks the host’s key', async () => {
  const { server, session, mara } = await raceTable();
  await mara.send(say('Remember me'));
  const backup = await (await asHost(server)).call('/backup');
  const bytes = Buffer.from(await backup.arrayBuffer());
  await mara.send(say('Play goes on'));
  expect(bytes.includes(await hostKeyOf(server.store))).toBe(false);

  const storage = await scratchStorage('');
  await writeFile(databaseFile(storage.dataDir), bytes);
  const restored = await new TestServer({ games: RACE_GAMES }, storage).start();
  onTestFinished(() => restored.close());
  const { entries } = await restored.api.session(session.id, mara.token).feed();
  expect(entries.filter(({ kind }) => kind === 'chat')).toMatchObject([{ text: 'Remember me' }]);
});

it('leaves no copy of a backup behind, whether it is taken or abandoned', async () => {
  const { server } = await raceTable();
  const host = await asHost(server);
  const { dataDir: temporary, remove } = await scratchStorage('');
  onTestFinished(remove);
  vi.stubEnv('TMPDIR', temporary);
  const expectNone = () => vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), 60_000);

  await (await host.call('/backup')).blob();
  await expectNone();

  const abandoning = new AbortController();
  const watcher = watch(temporary, () => abandoning.abort());
  await host.call('/backup', { signal: abandoning.signal }).catch(() => {});
  watcher.close();
  await expectNone();
});

it('offers no tunnel behind a proxy, where any of several processes may answer', async () => {
  vi.stubEnv('PATH', (await standIns()).PATH);
  const host = await asHost(await serve({ settings: { trustProxy: 1 } }));

  expect(await host.json('')).toEqual({ publicUrl: null, needsKey: false, isHost: true });
  await expect(host.call('/tunnel', { body: {} })).rejects.toMatchObject({
    reason: 'behind_a_proxy',
  });
});
