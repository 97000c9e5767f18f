import { GAMES } from '@roundkeeper/rules/games';
import { TestTable } from '@roundkeeper/rules/testing';
import { expect, it } from 'vitest';
import { compose } from './compose.ts';
import { typedMove } from './typed-move.ts';

const ACTIONS = [
  ...['Sam', 'Samantha', 'Rat 2', 'Rat'].map((name) => ({
    label: `Strike: ${name}`,
    alias: 'attack',
  })),
  { label: 'Strike: Sam, twice (10 mana)' },
  { label: 'Special attack: Sam' },
  { label: 'Éclair on Sam, with Baking' },
  { label: 'Éclair on Sam' },
  { label: 'Heal Vex for 1' },
  { label: 'Heal Vex for 12' },
  { label: 'Retreat' },
].map((action) => ({ ...action, command: { type: 'move' } }));

it.each([
  ['/attack Sam', 'Strike: Sam'],
  ['/ATTACK saman', 'Strike: Samantha'],
  ['/attack rat', 'Strike: Rat'],
  ['/attack rat2', 'Strike: Rat 2'],
  ['/strike sam twice', 'Strike: Sam, twice (10 mana)'],
  ['/eclair', 'Éclair on Sam'],
  ['/éclair baking', 'Éclair on Sam, with Baking'],
  ['/heal vex 1', 'Heal Vex for 1'],
  ['/retr', 'Retreat'],
])('takes %s for %s', (line, label) => {
  expect(typedMove(line, ACTIONS).meant?.label).toBe(label);
});

it.each([
  ['/attack', 4],
  ['/attack sa', 2],
  ['/heal vex', 2],
  ['/re', 1],
  ['/attack Bob', 0],
  ['/strike Sam for 99', 0],
])('makes no move for %s, and offers %i', (line, count) => {
  const { meant, fitting } = typedMove(line, ACTIONS);
  expect([meant, fitting.length]).toEqual([undefined, count]);
});

it.each([...GAMES.values()])('makes each listed move of $id from its completed line', (game) => {
  const table = new TestTable(game, { opening: 'demo' });

  for (let turn = 0; turn < 12; turn++) {
    const actions = table.actions(table.host);
    const writer = { voice: { type: 'chat.say' }, gm: true, listeners: [], actions };
    for (const { label } of actions) expect(compose(`/${label}`, writer).route?.label).toBe(label);
    if (actions.length > 0) table.send(table.host, actions[0].command);
  }
});
