import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { raceDay } from '../testing/race-day.ts';

const seatOf = (table, seat) => table.head.session.table.seats[seat];

it('admits nobody to a locked or a full table', () => {
  const { table, host } = raceDay();
  const join = () => table.attempt(null, { type: 'seat.join', name: 'Late', tokenHash: 'late' });

  table.send(host, { type: 'table.arrange', locked: true });
  expect(join().code).toBe('forbidden');

  table.send(host, { type: 'table.arrange', locked: false });
  for (let seats = 3; seats < LIMITS.seats; seats++) table.join(`Guest ${seats}`);
  expect(join().code).toBe('limit');
});

it('leaves a removed seat with no say and no character', () => {
  const { table, host, mara, hare } = raceDay();
  table.send(host, { type: 'seat.remove', seat: mara });

  expect(table.state.characters[hare].owner).toBeNull();
  expect(table.refusal(mara, { type: 'chat.say', text: 'Hello?' }).reason).toBe('no_seat');
});

it('lets a muted player move and whisper to the GM, but put no words before the table', () => {
  const { table, host, mara, hare } = raceDay();
  table.send(host, { type: 'seat.mute', seat: mara, muted: true });

  for (const command of [
    { type: 'chat.say', text: 'Hello' },
    { type: 'dice.roll', notation: 'd6 hello' },
    { type: 'seat.rename', name: 'Hello' },
  ]) {
    expect(table.refusal(mara, command).reason).toBe('muted');
  }
  expect(table.send(mara, { type: 'chat.whisper', text: 'Sorry' })).toHaveLength(1);
  expect(table.send(mara, { type: 'runner.run', by: hare })).toHaveLength(1);
});

it('refuses notes that would replace what their writer has not seen', () => {
  const { table, host } = raceDay();
  table.send(host, { type: 'notes.write', text: 'Inn', base: '' });

  expect(table.refusal(host, { type: 'notes.write', text: 'Mill', base: '' }).reason).toBe(
    'edit_conflict',
  );
  table.send(host, { type: 'notes.write', text: 'Inn, mill', base: 'Inn' });
  expect(table.view(host).table.notes).toBe('Inn, mill');
});

it('gives a second GM the secrets, but no power over the host', () => {
  const { table, host, theo } = raceDay();
  table.send(host, { type: 'notes.write', text: 'The fox did it' });
  table.send(host, { type: 'seat.promote', seat: theo, gm: true });

  expect(table.view(theo).table.notes).toBe('The fox did it');
  expect(table.refusal(theo, { type: 'seat.remove', seat: host }).reason).toBe('seat_is_host');
  expect(table.refusal(theo, { type: 'seat.promote', seat: host, gm: false }).reason).toBe(
    'host_must_be_gm',
  );
  expect(table.refusal(theo, { type: 'seat.handKeys', seat: theo }).reason).toBe('host_only');
});

it('never leaves the keys with a player at a table that has a GM', () => {
  const { table, host, mara, theo } = raceDay({ gm: false });
  table.send(host, { type: 'seat.handKeys', seat: mara });
  expect([seatOf(table, host).host, seatOf(table, mara).host]).toEqual([false, true]);

  table.online.clear();
  table.send(mara, { type: 'seat.promote', seat: theo, gm: true });

  expect([seatOf(table, mara).host, seatOf(table, theo).host]).toEqual([false, true]);
  expect(table.refusal(theo, { type: 'seat.handKeys', seat: mara }).reason).toBe('seat_not_gm');
});

it.each([
  [true, 'new'],
  [false, 'Mara'],
])('gives a returning player the seat only on approval (%s)', (approve, tokenHash) => {
  const { table, host, mara, theo } = raceDay();
  table.send(null, { type: 'return.ask', seat: mara, tokenHash: 'new' });
  const [id] = Object.keys(table.view(host).table.returns);

  expect(table.refusal(theo, { type: 'return.answer', id, approve }).reason).toBe('gm_only');
  table.send(host, { type: 'return.answer', id, approve });

  expect(seatOf(table, mara).tokenHash).toBe(tokenHash);
  expect(table.view(host).table.returns).toEqual({});
});

it('takes every token and live seed out of use on an import', () => {
  const { table, host, mara } = raceDay();
  const { hash, next } = table.view().table.seed;
  table.send(null, { type: 'session.import', tokenHash: 'fresh' });

  expect([seatOf(table, host).tokenHash, seatOf(table, mara).tokenHash]).toEqual(['fresh', '']);
  expect([hash, next]).not.toContain(table.view().table.seed.hash);
});

it('lets no guest take the keys by becoming the GM while the host is away', () => {
  const { table, mara } = raceDay({ gm: false });
  table.online.clear();

  expect(table.refusal(mara, { type: 'seat.promote', seat: mara, gm: true }).reason).toBe(
    'host_only',
  );
});

it('lets a muted seat call a vote, but not on words of its own', () => {
  const { table, host, mara } = raceDay({ gm: false });
  table.send(host, { type: 'seat.mute', seat: mara, muted: true });

  expect(table.refusal(mara, { type: 'table.agree', note: 'Hello' }).reason).toBe('muted');
  table.send(mara, { type: 'table.agree', physicalDice: true });
  expect(Object.keys(table.view().table.votes)).toHaveLength(1);
});

it('lets a muted seat put nothing on a shelf that everybody reads', () => {
  const { table, host, mara } = raceDay({ gm: false });
  table.send(host, { type: 'seat.mute', seat: mara, muted: true });

  const put = { type: 'shelf.put', items: [{ item: { name: 'Hello' } }] };
  expect(table.refusal(mara, put).reason).toBe('muted');
});

it('takes no handout from a muted seat', () => {
  const { table, host, mara } = raceDay({ gm: false });
  table.send(host, { type: 'seat.mute', seat: mara, muted: true });

  expect(table.refusal(mara, { type: 'handout.give', title: 'Hello' }).reason).toBe('muted');
});

it.each([{ type: 'seat.handKeys' }, { type: 'seat.promote', gm: true }])(
  'unmutes a new host, whom nobody else could ($type)',
  (command) => {
    const { table, host, mara } = raceDay({ gm: false });
    table.online.clear();
    table.send(host, { type: 'seat.mute', seat: mara, muted: true });
    table.send(host, { ...command, seat: mara });

    expect(seatOf(table, mara)).toMatchObject({ host: true, muted: false });
  },
);

it('lets no player hand a seat more characters than one may play', () => {
  const { table, mara, theo, hare, enter } = raceDay();
  for (let count = 0; count < LIMITS.charactersPerSeat; count++) enter(theo, `Snail ${count}`);

  const handOver = { type: 'character.assign', character: hare, seat: theo };
  expect(table.refusal(mara, handOver).reason).toBe('too_many_own_characters');
});
