import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { chatOf, raceTable, say } from '../testing/race.ts';

it('answers every bad request with a status, a code and its cause', async () => {
  const { server, session, mara } = await raceTable();
  const before = await mara.view();
  const authorization = `Bearer ${mara.token}`;
  const here = `/api/sessions/${session.id}`;

  const get = (path, headers = { authorization }) => fetch(server.url + path, { headers });
  const post = (body, type = 'application/json') =>
    fetch(`${server.url}${here}/commands`, {
      method: 'POST',
      headers: { authorization, 'content-type': type },
      body,
    });
  const command = (json) => post(`{"id":"a","command":${json}}`);

  for (const [request, status, cause] of [
    [() => get(`${here}/view`, {}), 401, /Authorization/],
    [() => get(`${here}/view`, { authorization: 'Bearer nonsense' }), 401, /does not open/],
    [() => get('/api/sessions/nowhere/view'), 404, /no such session/],
    [() => get('/api/sessions/%00/view'), 404, /no such session/],
    [() => get('/api/sessions/%zz/view'), 400, /not a valid url/],
    [() => get(`/api/sessions/${'x'.repeat(500)}/view`), 400, /max param length/],
    [() => get(`${here}/feed?before=%00`), 400, /^before/],
    [() => get('/api/odds/chess'), 404, /no such route/],
    [() => get('/api/odds/ld50?dc=high'), 400, /^dc/],
    [() => post(''), 400, /expected object/],
    [() => post(Buffer.from('{"id":"café"}', 'latin1')), 400, /UTF-8/],
    [() => get(`${here}/watch`), 400, /WebSocket/],
    [() => command('{"type":"dice.roll","notation":"d6","secrte":true}'), 400, /secrte/],
    [() => post('{"id":'), 400, /JSON/],
    [() => post('[]'), 400, /expected object/],
    [() => post('{}', 'text/plain'), 400, /application\/json/],
    [() => post(' '.repeat(LIMITS.commandBytes + 1)), 413, /1 MB/],
    [() => command('{"type":"__proto__"}'), 400, /no command/],
    [() => command('{"type":"chat.say","__proto__":{"text":"a"}}'), 400, /prototype/],
    [() => command(`{"type":"chat.say","text":${'['.repeat(1e5)}${']'.repeat(1e5)}}`), 422, /nest/],
    [() => command('{"type":"dice.roll","notation":"9999999d999999999"}'), 422, /dice|sides/],
  ]) {
    const response = await request();
    expect({ status: response.status, ...(await response.json()) }, `${request}`).toEqual({
      status,
      code: expect.any(String),
      reason: expect.stringMatching(/^[a-z_]+$/),
      message: expect.stringMatching(cause),
    });
  }
  expect(await mara.view()).toEqual(before);
  expect(server.logs).toEqual([]);
});

it('takes a call that needs no body from a client that labels every body as JSON', async () => {
  const { server, session, gm } = await raceTable();
  const headers = { authorization: `Bearer ${gm.token}`, 'content-type': 'application/json' };

  const url = `${server.url}/api/sessions/${session.id}`;
  expect(await fetch(url, { method: 'DELETE', headers })).toMatchObject({ status: 204 });
});

it('refuses a new session with a misspelt field', async () => {
  const { server } = await raceTable();
  await expect(server.create({ game: 'race', houserules: {} })).rejects.toThrow(/houserules/);
});

describe('awkward text', () => {
  it.each([
    '__proto__',
    'constructor',
    '<img src=x onerror=alert(1)>',
    `'); drop table log; --`,
    '\\u0000 "quoted" $1 %s',
    '👩‍👩‍👧 🐉',
    'مرحبا \u202eabc',
    'line\u2028separator',
  ])('%j comes back as it went in, after a restart too', async (name) => {
    const { server } = await raceTable();
    const session = await server.create({ game: 'race', name });
    const seat = await session.join(name);
    const player = await session.connect(seat);
    await player.send({ type: 'runner.enter', name });
    await player.send(say(name), name);
    await server.restart();

    const { view } = await seat.view();
    expect(view).toEqual(player.state.view);
    expect([view.table.name, view.table.seats[seat.seat].name]).toEqual([name, name]);
    expect(Object.values(view.game.characters)).toMatchObject([{ name }]);
    expect(await chatOf(seat)).toEqual([name]);
    expect((await seat.feed({ search: name })).entries.at(-1).text).toBe(name);
  });

  it.each([
    ['nul\0', /control character/],
    ['\x1b[31mred', /control character/],
    ['half \ud83d', /lone surrogate/],
  ])('%j is refused with the reason, but serves as a command’s id', async (name, cause) => {
    const { server, session, mara } = await raceTable();

    await expect(server.create({ game: 'race', name })).rejects.toThrow(cause);
    await expect(session.join(name)).rejects.toThrow(cause);
    await expect(mara.send(say(name))).rejects.toThrow(cause);
    expect(await mara.send(say('Fine'), name)).toEqual(await mara.send(say('Fine'), name));
  });
});
