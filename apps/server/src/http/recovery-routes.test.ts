import { expect, it } from 'vitest';
import { raceTable, say, serve } from '../testing/race.ts';

/** Keeps cookies as a browser does: by name, whichever port they came from. */
class Browser {
  cookies = new Map();

  get header() {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  async call(method, { server, id, token }, headers = {}) {
    const response = await fetch(`${server.url}/api/recovery/${id}`, {
      method,
      headers: { authorization: `Bearer ${token}`, cookie: this.header, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  visit(seat, headers) {
    return this.call('PUT', seat, headers);
  }

  async recover({ url }) {
    return (await fetch(`${url}/api/recovery`, { headers: { cookie: this.header } })).json();
  }
}

async function visited() {
  const table = await raceTable();
  const browser = new Browser();
  await browser.visit(table.mara);
  return { ...table, browser };
}

it('gives a seat back after a restart, until it is forgotten', async () => {
  const { server, session, mara, browser } = await visited();
  await server.restart();

  expect(await browser.recover(server)).toMatchObject([
    { session: session.id, seat: mara.seat, token: mara.token, game: 'race', name: 'Mara' },
  ]);
  await browser.call('DELETE', mara);
  expect(browser.header).toBe('');
});

it('hides the cookie from scripts, other sites and other routes, and is Secure on https', async () => {
  const { mara, browser } = await visited();
  const attributes = async (headers) =>
    (await browser.visit(mara, headers)).headers.get('set-cookie').split('; ').slice(1);

  expect((await attributes({})).sort()).toEqual([
    'HttpOnly',
    'Max-Age=34560000',
    'Path=/api/recovery',
    'SameSite=Strict',
  ]);
  expect(await attributes({ origin: 'https://table.example' })).toContain('Secure');
  expect(await attributes({ 'x-forwarded-proto': 'https' })).toContain('Secure');
  expect(browser.cookies.size).toBe(1);
});

it('lets no other origin read the answer', async () => {
  const { server, browser } = await visited();
  const { headers } = await fetch(`${server.url}/api/recovery`, {
    headers: { cookie: browser.header, origin: 'http://other.example' },
  });

  expect(headers.get('access-control-allow-origin')).toBeNull();
  expect(headers.get('cross-origin-resource-policy')).toBe('same-origin');
  expect(headers.get('cache-control')).toBe('no-store');
});

it('authorises no read, command or socket', async () => {
  const { server, session, mara, browser } = await visited();
  const headers = { cookie: browser.header, 'content-type': 'application/json' };
  const path = `${server.url}/api/sessions/${session.id}`;
  const body = JSON.stringify({ id: 'one', command: say('Hello') });

  expect((await fetch(`${path}/view`, { headers })).status).toBe(401);
  expect((await fetch(`${path}/commands`, { method: 'POST', headers, body })).status).toBe(401);

  const token = browser.header.split('.').at(-1);
  expect(browser.header).not.toContain(mara.token);
  await expect(session.as(token).view()).rejects.toMatchObject({ status: 401 });
  await expect(session.connect({ token })).rejects.toThrow();
});

it('is set only for a seat', async () => {
  const { session } = await raceTable();
  const browser = new Browser();

  for (const invite of Object.values(session.invites)) {
    expect((await browser.visit(session.as(invite))).status).toBe(403);
  }
  expect(browser.header).toBe('');
});

it('ends with its token, and makes way for the next', async () => {
  const { server, session, gm, mara, browser } = await visited();
  const { token } = await gm.handOver(mara.seat);
  expect(await browser.recover(server)).toEqual([]);

  await browser.visit(session.as(token));
  expect(browser.cookies.size).toBe(1);
  await browser.call('DELETE', mara);
  expect(await browser.recover(server)).toMatchObject([{ token }]);
});

it('passes over a deleted session, a damaged cookie and another server’s, which it leaves', async () => {
  const { server, session, mara, browser } = await visited();
  const [deleted, elsewhere] = [await server.create({ game: 'race' }), await raceTable()];
  await browser.visit(deleted.host);
  await deleted.host.delete();
  await browser.visit(elsewhere.gm);
  browser.cookies.set(`rk.${session.id}.short`, '1.abc').set('rk.x.y', '%').set('theme', 'dark');

  expect(await browser.recover(server)).toMatchObject([{ token: mara.token }]);
  await browser.visit(mara);
  expect(await browser.recover(elsewhere.server)).toMatchObject([{ token: elsewhere.gm.token }]);
});

it('keeps the 30 seats that were visited last, in under 4 kB', async () => {
  const server = await serve();
  const browser = new Browser();
  const weekly = await server.create({ game: 'race' });
  const once = await server.create({ game: 'race' });
  await browser.visit(once.host);

  for (let count = 0; count < 35; count++) {
    if (count % 10 === 0) await browser.visit(weekly.host);
    await browser.visit((await server.create({ game: 'race' })).host);
  }

  const sessions = (await browser.recover(server)).map(({ session }) => session);
  expect([sessions.length, browser.cookies.size]).toEqual([30, 30]);
  expect(sessions).toContain(weekly.id);
  expect(sessions).not.toContain(once.id);
  expect(browser.header.length).toBeLessThan(4_000);
});
