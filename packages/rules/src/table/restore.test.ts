import { describe, expect, it } from 'vitest';
import { raceDay } from '../testing/race-day.ts';

const restore = (id) => ({ type: 'session.restore', id });
const RENEW = { type: 'links.renew', tokenHash: 'new' };

describe('a restore', () => {
  it('tells the table, and reveals the secret seed to the GM alone', () => {
    const { table, mara } = raceDay();
    table.send(mara, { type: 'dice.roll', notation: 'd20' });
    const [, open, secret] = table.send(null, restore('first'));

    expect(table.feed(mara).slice(-2)).toMatchObject([
      { text: expect.stringContaining('restored from a backup') },
      { proof: { ...open.proof, index: 0, rolls: 1 } },
    ]);
    expect(table.bytes(mara)).not.toContain(secret.proof.seed);
  });

  it('gives seeds and later invites that neither the original nor another restore has', () => {
    const histories = [undefined, 'first', 'second'].map((id) => {
      const { table, host } = raceDay();
      if (id) table.send(null, restore(id));

      return [1, 2, 3].flatMap(() => {
        table.send(host, { type: 'table.replaceInvite', invite: 'player' });
        const { seeds, invites } = table.head.session.table;
        for (const secret of [false, true]) table.send(host, { type: 'dice.reveal', secret });
        return [seeds.open.hash, seeds.secret.hash, invites.player];
      });
    });

    expect(new Set(histories.flat()).size).toBe(27);
  });

  it('cannot be claimed by a seat', () => {
    const { table, host } = raceDay();
    expect(table.refusal(host, restore('mine')).reason).toBe('no_such_command');
  });

  it('is settled by the host, and not by another GM', () => {
    const { table, host, mara } = raceDay();
    table.send(host, { type: 'seat.promote', seat: mara, gm: true });
    table.send(null, restore('first'));

    expect(table.refusal(mara, { type: 'links.keep' }).reason).toBe('host_only');
    expect(table.view(host).table.restore.settled).toBe(false);
    table.send(host, { type: 'links.keep' });
    expect(table.view(host).table.restore.settled).toBe(true);
  });
});

it('renews every link, and drops the returns that were waiting', () => {
  const { table, host, mara, theo } = raceDay();
  table.send(null, { type: 'return.ask', seat: mara, tokenHash: 'waiting' });
  table.send(null, RENEW);

  const { seats, returns, invites } = table.head.session.table;
  expect([host, mara, theo].map((seat) => seats[seat].tokenHash)).toEqual(['new', '', '']);
  expect(returns).toEqual({});
  expect(invites).toEqual({ player: 1, spectator: 1 });
});
