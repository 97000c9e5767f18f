import { expect, it } from 'vitest';
import { seededDice } from '../../../dice/index.ts';
import { TestTable } from '../../../testing/index.ts';
import { overlord } from '../game.ts';
import { probe } from '../testing.ts';
import { suggestions } from './suggest.ts';

/** What the feed must then say, for each promise that a button can make. */
const PROMISES: [RegExp, (match: string[]) => string][] = [
  [/into a miss/, () => 'misses'],
  [/the damage.* to (\d+)/, ([, damage]) => `for ${damage}`],
  [/into a hit[^,]* for (\d+)/, ([, damage]) => `for ${damage}`],
  [/into a success/, () => 'succeeds'],
  [/into a failure/, () => 'fails'],
];

it('is accepted and keeps its promise, whoever takes it, in fights played at random', () => {
  let kept = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const houseRules = { shortVitality: seed % 2 === 0 };
    const table = new TestTable(overlord, { opening: 'demo', seed, houseRules });
    probe.join(table, table.join('Wren'));
    const dice = seededDice(seed);
    const any = <Item>(items: Item[]) =>
      items[(dice.roll({ label: 'Pick', count: 1, sides: items.length }).faces[0] ?? 1) - 1];

    for (let turn = 0; turn < 40; turn++) {
      const action = any(table.actions(table.host));
      if (!action) break;
      table.send(table.host, action.command);

      const { game } = table.view(table.host);
      const offer = any(Object.values(game.characters).flatMap((by) => suggestions(game, by)));
      if (!offer) continue;
      const [entry] = table.send(table.host, offer.command);
      expect(probe.faults(table.state)).toEqual([]);

      for (const [promise, outcome] of PROMISES) {
        const match = promise.exec(offer.says);
        if (!match) continue;
        expect(entry?.text).toContain(outcome(match));
        kept++;
      }
      for (const { name, down } of Object.values(table.state.characters)) {
        if (offer.says.endsWith(`keeps ${name} up`)) expect(down).toBeUndefined();
      }
    }
  }
  expect(kept).toBeGreaterThan(100);
});
