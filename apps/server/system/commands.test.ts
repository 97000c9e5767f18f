import { readFile, writeFile } from 'node:fs/promises';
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

describe('backup and restore', () => {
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
    expect(await restored.view()).toEqual(await quiet.gm.view());
    expect(await restored.feed()).toEqual(await quiet.gm.feed());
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
