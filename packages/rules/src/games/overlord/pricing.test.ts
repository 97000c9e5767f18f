import { expect, it } from 'vitest';
import { ExampleFight } from './testing/example-fight.ts';

it('shows the GM the price that a player suggests, in the request and in the feed', () => {
  const table = new ExampleFight({ Vex: {} }, {});
  const move = { kind: 'attack', name: 'Nova', cost: 0, stat: 'magAtk' };
  table.tell('Vex', 'move.price', { move, cost: 30 });

  expect(Object.values(table.view(table.host).table.votes)).toMatchObject([
    { suggested: 30, amount: { unit: 'mana' } },
  ]);
  expect(table.feed(table.host).at(-1)?.text).toMatch(/Nova\? .* Suggested: 30 mana\.$/);
});
