import { DatabaseSync } from '@photostructure/sqlite';
import { chmod, copyFile, readdir, readFile, writeFile } from 'node:fs/promises';
import { hash } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { roundkeeper } from '../src/cli/testing.ts';
import {
  chatOf,
  chatter,
  emptyFolder,
  emptyStore,
  eventually,
  openTable,
  say,
  serve,
  sit,
} from './fixtures.ts';

const ONE_PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

const RELEASED = new URL('../fixtures/format-1/roundkeeper.db', import.meta.url);

/** A data folder as 1.0.0 left it. */
async function releasedFolder() {
  const folder = await emptyFolder();
  await copyFile(RELEASED, join(folder, 'roundkeeper.db'));
  return folder;
}

async function tenD20s(gm) {
  const faces = [];
  while (faces.length < 10) {
    faces.push((await gm.send({ type: 'dice.roll', notation: 'd20' })).feed[0].total);
  }
  return faces;
}

describe('backup and restore', () => {
  it('rolls none of the ten d20s again that were seen after the backup', async () => {
    const [source, target] = [await emptyStore('SQLite'), await emptyStore('SQLite')];
    const { id, token, gm } = await openTable(await serve(source));
    const file = join(await emptyFolder(), 'backup.db');
    await roundkeeper(['backup', file], source);
    const foretold = await tenD20s(gm);

    expect((await roundkeeper(['restore', file], target)).output).toContain('sessions renew');
    const restored = (await serve(target)).api.session(id, token);
    expect(await tenD20s(restored)).not.toEqual(foretold);

    await restored.send({ type: 'dice.reveal' });
    await writeFile(`${file}.json`, await (await restored.export()).text());
    expect(await roundkeeper(['verify', `${file}.json`])).toMatchObject({ code: 0 });
  });

  it('copies 400 MB of rows from 1.0.0 in a heap of 128 MB, and changes neither source', async () => {
    const folder = await releasedFolder();
    const database = join(folder, 'roundkeeper.db');
    const old = new DatabaseSync(database);
    old.exec(`
      update log set body = json_set(body, '$.padding', printf('%.*c', 10000000, 'x'))
      where session = (select min(id) from sessions) and seq <= 40;
      pragma wal_checkpoint(truncate)`);
    old.close();
    const digest = async (file) => hash('sha256', await readFile(file));
    const before = await digest(database);

    const small = { NODE_OPTIONS: '--max-old-space-size=128' };
    const backups = await emptyFolder();
    const file = join(backups, 'backup.db');
    expect(await roundkeeper(['backup', file], { ...small, DATA_DIR: folder })).toEqual({
      code: 0,
      output: `Backed up 3 sessions to ${file}.\n`,
    });
    expect(await digest(database)).toBe(before);

    await chmod(file, 0o400);
    const made = await digest(file);
    const target = { ...small, ...(await emptyStore('SQLite')) };
    expect(await roundkeeper(['restore', file], target)).toMatchObject({ code: 0 });
    expect(await digest(file)).toBe(made);
    expect(await readdir(backups)).toEqual(['backup.db']);
  });

  it('carries a damaged row and says so, but no trace of what was deleted', async () => {
    const folder = await releasedFolder();
    const old = new DatabaseSync(join(folder, 'roundkeeper.db'));
    old.exec(`
      update log set body = 'A garbled row' where seq = 5 and session = (select min(id) from sessions);
      insert into pictures values ('gone', 'gone', 'An erased word', zeroblob(9000));
      delete from pictures where id = 'gone';
      pragma wal_checkpoint(truncate)`);
    old.close();
    expect((await readFile(join(folder, 'roundkeeper.db'))).includes('An erased word')).toBe(true);

    const file = join(await emptyFolder(), 'backup.db');
    expect(await roundkeeper(['backup', file], { DATA_DIR: folder })).toEqual({
      code: 1,
      output: expect.stringMatching(/Backed up 3 sessions.*row 5 is garbled/s),
    });
    const bytes = await readFile(file);
    expect([bytes.includes('A garbled row'), bytes.includes('An erased word')]).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    ['SQLite', 'Postgres'],
    ['Postgres', 'SQLite'],
  ])('takes a backup of %s in mid-play to %s, with its links', async (from, to) => {
    const [source, target] = [await emptyStore(from), await emptyStore(to)];
    const server = await serve({ ...source, RATE_LIMITS: 'off' });
    const [quiet, busy] = [await openTable(server), await openTable(server)];
    await quiet.gm.send((await quiet.gm.actions())[0].command);
    const picture = await quiet.gm.upload(new Blob([ONE_PIXEL], { type: 'image/png' }));
    const talk = chatter(await sit(server.url, busy.id, busy.token), 'Ann');
    await eventually(() => expect(talk.said.length).toBeGreaterThan(20));

    const file = join(await emptyFolder(), 'backup.db');
    const saidBefore = talk.said.length;
    expect(await roundkeeper(['backup', file], source)).toMatchObject({ code: 0 });
    const said = await talk.stop();
    expect((await roundkeeper(['restore', file], target)).output).toContain('Restored 2 sessions');

    const { api } = await serve(target);
    const restored = api.session(quiet.id, quiet.token);
    expect((await restored.view()).view.game).toEqual((await quiet.gm.view()).view.game);
    const { entries } = await quiet.gm.feed();
    expect((await restored.feed()).entries.slice(0, entries.length)).toEqual(entries);
    expect(Buffer.from(await (await restored.picture(picture.id)).arrayBuffer())).toEqual(
      ONE_PIXEL,
    );

    const chat = await chatOf(api.session(busy.id, busy.token));
    expect(chat.length).toBeGreaterThanOrEqual(saidBefore);
    expect(chat).toEqual(said.slice(0, chat.length));

    expect((await roundkeeper(['restore', file], source)).output).toContain('Kept 2 sessions');
    expect(await chatOf(busy.gm)).toEqual(said);
  });

  it('takes one session back in time under a running server', async () => {
    const store = await emptyStore('SQLite');
    const server = await serve(store);
    const { id, token, gm } = await openTable(server);
    const file = join(await emptyFolder(), 'backup.db');
    await gm.send(say('Before'));
    await roundkeeper(['backup', file], store);
    await gm.send(say('After'));

    server.signal('SIGSTOP');
    expect(await roundkeeper(['sessions', 'delete', id], store)).toMatchObject({ code: 0 });
    expect((await roundkeeper(['restore', file], store)).output).toContain('Restored 1 session');
    server.signal('SIGCONT');

    const player = await sit(server.url, id, token);
    await player.send(say('Once more'));
    expect(await chatOf(gm)).toEqual(['Before', 'Once more']);
  });

  it('overwrites no file, and takes no other file for a backup', async () => {
    const store = await emptyStore('SQLite');
    const file = join(await emptyFolder(), 'notes.txt');
    await writeFile(file, 'My notes');
    const failure = (text) => ({ code: 1, output: expect.stringContaining(text) });

    expect(await roundkeeper(['backup', `${file}.db`], store)).toEqual(
      failure('no Roundkeeper data'),
    );
    await serve(store);
    expect(await roundkeeper(['backup', file], store)).toEqual(failure('exists already'));
    expect(await roundkeeper(['backup', `${file}.d/`], store)).toEqual(
      failure('Cannot write a file named'),
    );
    expect(await roundkeeper(['restore', file], store)).toEqual(
      failure('notes.txt: file is not a database'),
    );
    expect(await readFile(file, 'utf8')).toBe('My notes');

    await writeFile(file, '');
    expect(await roundkeeper(['restore', file], store)).toEqual(failure('no Roundkeeper sessions'));
  });
});

describe('sessions', () => {
  it('renews the links of one session or of all, while a server runs', async () => {
    const store = await emptyStore('SQLite');
    const server = await serve(store);
    const [one, other] = [await openTable(server), await openTable(server)];

    async function renew(which) {
      const { output } = await roundkeeper(['sessions', 'renew', which], store);
      const links = [...output.matchAll(/\/s\/(\w+)#(\S+)/g)];
      return links.map(([, id, token]) => server.api.session(id, token));
    }

    const [host] = await renew(one.id);
    expect(await host.invites()).not.toEqual(one.invites);
    await expect(one.gm.view()).rejects.toMatchObject({ status: 401 });
    expect(await other.gm.invites()).toEqual(other.invites);

    expect(await renew('--all')).toHaveLength(2);
    for (const old of [host, other.gm])
      await expect(old.view()).rejects.toMatchObject({ status: 401 });
    expect(await roundkeeper(['sessions', 'renew'], store)).toMatchObject({ code: 1 });
  });

  it.each(['SQLite', 'Postgres'])('recovers a GM link while a server runs on %s', async (name) => {
    const store = await emptyStore(name);
    const server = await serve(store);
    const { id, gm } = await openTable(server, 'Tomb of 🎲');
    const { view } = await gm.view();

    const list = await roundkeeper(['sessions'], store);
    expect(list.output).toMatch(new RegExp(`${id} +overlord .* Tomb of 🎲`));

    const { output } = await roundkeeper(['sessions', 'link', id], { ...store, PORT: server.port });
    const link = new URL(output.match(/http\S+/)[0]);
    expect(link.href.split('#')[0]).toBe(`http://localhost:${server.port}/s/${id}`);

    const recovered = await server.api.session(id, link.hash.slice(1)).view();
    expect(recovered.view.game).toEqual(view.game);
    await expect(gm.view()).rejects.toMatchObject({ status: 401 });
    expect(await roundkeeper(['sessions', 'link', 'nowhere'], store)).toMatchObject({ code: 1 });
  });
});

describe('verify', () => {
  it('passes honest dice, and fails a changed face or an unreadable file', async () => {
    const { gm } = await openTable(await serve(await emptyStore('SQLite')));
    const { feed } = await gm.send({ type: 'dice.roll', notation: '1d1000000' });
    await gm.send({ type: 'dice.reveal' });
    await gm.send({ type: 'dice.roll', notation: '1d6' });
    const honest = await (await gm.export()).text();

    async function verify(text) {
      const file = join(await emptyFolder(), 'export.json');
      await writeFile(file, text);
      return roundkeeper(['verify', file]);
    }

    const face = feed[0].total;
    const forged = honest.replaceAll(`[${face}]`, `[${(face % 1_000_000) + 1}]`);
    expect(await verify(honest)).toEqual({
      code: 0,
      output: expect.stringMatching(/Checked \d+ rolls?.*\nCould not check 1 roll\b/),
    });
    expect(await verify(forged)).toEqual({ code: 1, output: expect.stringMatching(/roll/i) });
    expect(await verify(honest.slice(0, 200))).toMatchObject({ code: 1 });
    expect((await roundkeeper(['verify', 'absent.json'])).output).toMatch(/^Cannot read .*\n$/);
  });
});
