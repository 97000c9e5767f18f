import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { afterRow, headOf } from '../session/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { race } from '../testing/race.ts';

const names = (table) => Object.values(table.view().table.seats).map(({ name }) => name);

it.each([
  ['Mara', 'Mara 2'],
  ['MARA', 'MARA 2'],
  ['Ｍａｒａ', 'Ｍａｒａ 2'],
  ['Ma ra', 'Ma ra 2'],
  ['Ma\u200bra', 'Ma\u200bra 2'],
  ['M\u0430ra', 'M\u0430ra 2'],
  ['\u202earaM\u202c', '\u202earaM\u202c 2'],
  ['\u3164', 'Player'],
  ['GM', 'GM (player)'],
  ['the g.m.', 'the g.m. (player)'],
  ['Sam (GM)', 'Sam (GM) (player)'],
  ['The table', 'The table (player)'],
  ['Sigmund', 'Sigmund'],
  ['Mará', 'Mará'],
])('seats a caller named %j as %j', (wanted, given) => {
  const { table } = raceDay();
  table.join(wanted);

  expect(names(table).at(-1)).toBe(given);
  expect(table.feed().at(-1).text).toBe(`${given} took a seat.`);
});

it('numbers the longest name within the limit, and keeps a number when its namesake leaves', () => {
  const { table, host } = raceDay();
  const long = 'x'.repeat(LIMITS.name);
  const first = table.join(long);
  table.join(long);
  table.send(host, { type: 'seat.remove', seat: first });

  expect(names(table).at(-1)).toMatch(/^x{1,78} 2$/);
});

it('refuses a new name that is somebody else’s, or the GM’s', () => {
  const { table, host, mara } = raceDay();
  const rename = (name) => ({ type: 'seat.rename', name });

  expect(table.refusal(mara, rename('ｔｈｅｏ')).reason).toBe('name_taken');
  expect(table.refusal(mara, rename('Game Master')).reason).toBe('name_reserved');
  table.send(mara, rename('MARA'));
  table.send(host, rename('Game Master'));
  expect(names(table)).toEqual(['Game Master', 'MARA', 'Theo']);
});

it('tells apart two Sams that were stored, and leaves a real Sam 2 its name', () => {
  const { table, mara, theo } = raceDay();
  table.join('Sam 2');
  const events = [mara, theo].map((seat) => ({ type: 'seat.renamed', seat, name: 'Sam', was: '' }));
  table.head = headOf(race, afterRow(race, table.head.session, { ...table.rows.at(-1), events }));

  expect(names(table)).toEqual(['GM', 'Sam', 'Sam 3', 'Sam 2']);
  expect(table.send(theo, { type: 'chat.whisper', text: 'Hi', to: mara })).toMatchObject([
    { speaker: 'Sam 3 to Sam' },
  ]);
});

it('marks a seat called GM for as long as it is a player', () => {
  const { table, host, mara } = raceDay();
  table.send(host, { type: 'seat.promote', seat: mara, gm: true });
  table.send(host, { type: 'seat.handKeys', seat: mara });

  table.send(mara, { type: 'seat.promote', seat: host, gm: false });
  expect(names(table)[0]).toBe('GM (player)');
  table.send(mara, { type: 'seat.promote', seat: host, gm: true });
  expect(names(table)[0]).toBe('GM');
});
