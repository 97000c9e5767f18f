import { expect, it } from 'vitest';
import { seededDice } from '../../../dice/index.ts';
import { TestTable } from '../../../testing/index.ts';
import { overlord } from '../game.ts';
import { probe } from '../testing.ts';
import { duel } from '../testing/example-fight.ts';
import { helpfulDirection, suggestions } from './suggest.ts';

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

const veteran = {
  jobClasses: [
    { name: 'Page', level: 1 },
    { name: 'Archer', level: 15 },
    { name: 'Cook', level: 5 },
  ],
  racialOthers: 25,
  jobOthers: 54,
};

function offered(fight, name: string) {
  const { game } = fight.view(fight.host);
  return suggestions(game, game.characters[fight.id(name)]).map(({ spent }) => spent);
}

const ON_THE_DICE = { classesOnDamageDice: true };

it('offers the cheapest class that keeps somebody up first', () => {
  const fight = duel({ ...veteran, hp: 7, evasion: 0, special: 0 }, {}, ON_THE_DICE);
  fight.attack('Knight', 'Vex', [1, 10, 10]);
  expect(offered(fight, 'Vex')).toEqual([
    'Cook 5',
    'Archer 15',
    'Racial Others 25',
    'Job Others 54',
  ]);
});

it('offers the cheapest class that fells a foe first', () => {
  const fight = duel(veteran, { hp: 14, evasion: 0, special: 0 }, ON_THE_DICE);
  fight.attack('Vex', 'Knight', [1, 10, 10]);
  expect(offered(fight, 'Vex').slice(0, 2)).toEqual(['Cook 5', 'Archer 15']);
});

it("moves each number the way that helps the spender's side", () => {
  const fight = duel({}, { evasion: 0, special: 0 });
  fight.attack('Vex', 'Knight', [1, 10, 10]);
  const { game } = fight.view();
  const ways = (name: string) =>
    (['attackRoll', 'damageRoll', 'defence'] as const).map((slot) =>
      helpfulDirection(game, game.characters[fight.id(name)], game.last, { slot }),
    );

  expect(ways('Vex')).toEqual(['lower', 'raise', 'lower']);
  expect(ways('Knight')).toEqual(['raise', 'lower', 'raise']);
});
