import { expect, it } from 'vitest';
import { seededDice } from '../../../dice/index.ts';
import { TestTable } from '../../../testing/index.ts';
import { overlord } from '../game.ts';
import { readyMade } from '../roster/ready-made.ts';
import { ExampleFight } from '../testing/example-fight.ts';

/** Three ready-made heroes against their own doubles, with tactics on one side and chance on the other. */
function tacticsWin(seed: number): boolean {
  const table = new TestTable(overlord, { seed });
  const dice = seededDice(seed);
  const sheets = readyMade.slice(seed % 4, (seed % 4) + 3).map(({ sheet }) => sheet);
  const foes = sheets.flatMap((sheet) => [
    { sheet, side: 'Tactics', automatic: true },
    { sheet, side: 'Chance' },
  ]);
  table.send(table.host, { type: 'foes.add', foes });
  table.send(table.host, { type: 'fight.start' });

  while (!table.state.fight?.outcome) {
    if (table.clocks().length > 0) {
      table.lapse();
      continue;
    }
    const actions = table.actions(table.host);
    const [face = 1] = dice.roll({ label: 'Pick', count: 1, sides: actions.length }).faces;
    table.send(table.host, actions[face - 1]?.command ?? { type: 'fight.end' });
  }
  return table.state.fight.outcome.winner === 'Tactics';
}

it('beats random play with the same characters in nine fights of ten', () => {
  const wins = Array.from({ length: 40 }, (_, seed) => tacticsWin(seed)).filter(Boolean);
  expect(wins.length).toBeGreaterThanOrEqual(36);
});

it('finishes off the weakest with its better attack', () => {
  const fight = new ExampleFight(
    { Vex: { evasion: 0, special: 2 }, Ilse: { evasion: 0, special: 1 } },
    { Knight: { magAtk: 115 } },
  ).start();
  fight.rule({ type: 'health.set', character: fight.id('Ilse'), health: 2 });
  fight.rule({ type: 'combatants.set', characters: [fight.id('Knight')], to: { automatic: true } });
  fight.rule({ type: 'mana.set', character: fight.id('Knight'), mana: 9 });

  expect(fight.lapse()[0]?.text).toMatch(/^Knight hits Ilse/);
  expect([fight.state.last, fight.mana('Knight')]).toMatchObject([{ stat: 'magAtk' }, 9]);
});
