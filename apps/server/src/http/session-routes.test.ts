import { randomId } from '@roundkeeper/client';
import { describe, expect, it } from 'vitest';
import { chatOf, raceTable, say, serve } from '../testing/race.ts';

const closed = ({ status }) => status === 'closed';

describe('creating a session', () => {
  it('makes its creator the GM, who holds the keys', async () => {
    const server = await serve();
    const response = await server.api.fetch('/api/sessions', { body: { game: 'race' } });
    const { id, token, seat, invites } = await response.json();
    const creator = server.api.session(id, token);

    expect(response.status).toBe(201);
    expect((await creator.view()).view.table.seats[seat]).toMatchObject({ gm: true, host: true });
    expect(await creator.invites()).toEqual(invites);
    for (const key of [token, invites.player, invites.spectator])
      expect(key).toMatch(/^[\w-]{22}$/);
  });

  it.each([
    [{}, /^game/],
    [{ game: 'chess' }, /no game "chess"/],
    [{ game: '__proto__' }, /no game/],
    [{ game: 'race', name: ' ' }, /^name: is empty/],
    [{ game: 'race', houseRules: { length: 0 } }, /length/],
    [{ game: 'race', houseRules: { lenght: 5 } }, /lenght/],
  ])('refuses %j, and stores nothing', async (body, cause) => {
    const server = await serve();
    const message = expect.stringMatching(cause);

    await expect(server.api.create(body)).rejects.toMatchObject({ status: 400, message });
    expect(await server.store.sessions()).toEqual([]);
  });
});

describe('joining', () => {
  it('makes no second seat for a retry, even once the table is locked', async () => {
    const { server, session, gm } = await raceTable();
    const joining = { invite: session.invites.player, name: 'Theo', id: randomId() };
    const join = (body) => server.api.join(session.id, body);

    const [first, second] = await Promise.all([join(joining), join(joining)]);
    await gm.send({ type: 'table.arrange', locked: true });

    expect([second, await join(joining)]).toEqual([first, first]);
    expect((await gm.info()).seats.map(({ name }) => name)).toEqual(['GM', 'Mara', 'Theo']);
    await expect(join({ ...joining, name: 'Other' })).rejects.toMatchObject({ status: 409 });
    await expect(session.join('Late')).rejects.toMatchObject({ status: 403 });
  });

  it('takes the players’ invite and no other key', async () => {
    const { server, session, gm } = await raceTable();
    const other = await server.create({ game: 'race' });
    const join = (invite) => server.api.join(session.id, { invite, name: 'Theo' });

    await expect(join(session.invites.spectator)).rejects.toMatchObject({ status: 403 });
    await expect(join(gm.token)).rejects.toMatchObject({ status: 403 });
    await expect(join(other.invites.player)).rejects.toMatchObject({ status: 401 });
  });
});

it('ends a replaced invite, and its spectators, but no seat', async () => {
  const { session, gm, mara } = await raceTable();
  const spectator = await session.watch();
  for (const invite of ['player', 'spectator'])
    await gm.send({ type: 'table.replaceInvite', invite });

  expect((await spectator.until(closed)).problem.reason).toBe('invite_replaced');
  await expect(session.spectator.view()).rejects.toMatchObject({ status: 401 });
  await expect(session.join('Theo')).rejects.toMatchObject({ status: 401 });
  await mara.send(say('Still seated'));
  expect(await chatOf(session.as((await gm.invites()).spectator))).toEqual(['Still seated']);
});

it('closes a removed seat’s socket before it hears any more', async () => {
  const { session, mara } = await raceTable();
  const [host, player] = [await session.connect(), await session.connect(mara)];
  await Promise.all([
    host.send({ type: 'seat.remove', seat: mara.seat }),
    host.send(say('At last')),
  ]);

  const { problem, feed } = await player.until(closed);
  expect(problem.reason).toBe('seat_removed');
  expect(JSON.stringify(feed)).not.toContain('At last');
  await expect(mara.view()).rejects.toMatchObject({ status: 401 });
});

it('hands a seat to a new device, and shuts the old one out', async () => {
  const { session, gm, mara } = await raceTable();
  const oldPhone = await session.connect(mara);
  const newPhone = await session.connect(await gm.handOver(mara.seat));

  expect(newPhone.state.seat).toBe(mara.seat);
  expect((await oldPhone.until(closed)).problem.reason).toBe('seat_moved');
  await expect(mara.send(say('Hello?'))).rejects.toMatchObject({ status: 401 });
});

it.each([true, false])('lets a player back only if the GM approves (%s)', async (approve) => {
  const { server, session, gm, mara } = await raceTable();
  const asking = { invite: session.invites.player, seat: mara.seat };
  const returner = session.as((await server.api.askToReturn(session.id, asking)).token);
  expect(await returner.info()).toMatchObject({ access: 'returning', seat: null });

  const [id] = Object.keys((await gm.view()).view.table.returns);
  await gm.send({ type: 'return.answer', id, approve });

  const [seated, shutOut] = approve ? [returner, mara] : [mara, returner];
  expect(await seated.info()).toMatchObject({ access: 'seat', seat: mara.seat });
  await expect(shutOut.info()).rejects.toMatchObject({ status: 401 });
});

it('deletes a session with all its rows, and tells whoever is there', async () => {
  const { server, session, gm, mara } = await raceTable();
  const connections = [await session.connect(mara), await session.watch()];
  await gm.delete();

  for (const connection of connections) {
    expect((await connection.until(closed)).problem.reason).toBe('session_deleted');
  }
  await expect(gm.send(say('Hello?'))).rejects.toMatchObject({ status: 404 });
  expect(await server.store.rowsAfter(session.id, 0, 10)).toEqual([]);
});

describe('a request for a seat', () => {
  async function asked() {
    const { server, session, gm, mara } = await raceTable();
    const asking = { invite: session.invites.player, seat: mara.seat };
    const returner = session.as((await server.api.askToReturn(session.id, asking)).token);
    const waiting = async () => Object.keys((await gm.view()).view.table.returns);
    return { gm, mara, returner, waiting };
  }
  const withdraw = (caller) => caller.fetch('/returns', { method: 'DELETE' });

  it('can be taken back, by the one who made it', async () => {
    const { mara, returner, waiting } = await asked();
    await expect(withdraw(mara)).rejects.toMatchObject({ reason: 'no_such_return' });
    expect(await waiting()).toHaveLength(1);

    await withdraw(returner);
    expect(await waiting()).toEqual([]);
    await expect(returner.info()).rejects.toMatchObject({ status: 401 });
  });

  it('ends when the players’ invite is replaced', async () => {
    const { gm, returner, waiting } = await asked();
    await gm.send({ type: 'table.replaceInvite', invite: 'spectator' });
    expect(await waiting()).toHaveLength(1);

    await gm.send({ type: 'table.replaceInvite', invite: 'player' });
    expect(await waiting()).toEqual([]);
    await expect(returner.info()).rejects.toMatchObject({ status: 401 });
  });
});
