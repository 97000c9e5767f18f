import { expect, it } from 'vitest';
import { seededDice } from '../../../dice/seeded.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { generateFoe } from '../cast/generator.ts';
import { aym } from '../game.ts';
import type { Aym } from '../types.ts';

const MOST_MOVES = 2_000;

function randomPicker(seed: number) {
  const dice = seededDice(seed);
  return (count: number) =>
    (dice.roll({ label: 'Pick', count: 1, sides: count }).faces[0] ?? 1) - 1;
}

/** Automatic combatants play themselves, and `pick` chooses among the moves of the rest. */
function playOut(table: TestTable<Aym>, pick: (count: number) => number) {
  for (let move = 0; move < MOST_MOVES && !table.state.fight?.outcome; move++) {
    const { fight, characters } = table.state;
    const actions = table.actions(table.host);
    const chosen = actions[pick(actions.length)];
    if (characters[fight?.active ?? '']?.automatic) table.lapse();
    else if (chosen) table.send(table.host, chosen.command);
  }
  return table.state.fight?.outcome?.winner;
}

it.each(['campaign', 'chat'])('beats random play with the same team in a %s fight', (mode) => {
  const team = [generateFoe(1, 'brute'), generateFoe(1, 'mage'), generateFoe(1, 'mender')];
  const winners = Array.from({ length: 40 }, (_, seed) => {
    const table = new TestTable(aym, { seed, houseRules: { mode } });
    const foes = team.flatMap((sheet) => [
      { sheet, side: 'Tactics', automatic: true },
      { sheet, side: 'Random' },
    ]);
    table.send(table.host, { type: 'foes.add', foes });
    table.send(table.host, { type: 'fight.start' });
    return playOut(table, randomPicker(seed));
  });

  expect(winners.filter((winner) => winner === 'Tactics').length).toBeGreaterThanOrEqual(32);
});

it.each(['campaign', 'chat'])('lets first or random listed moves finish a %s demo', (mode) => {
  for (let seed = 0; seed < 10; seed++) {
    for (const pick of [() => 0, randomPicker(seed)]) {
      const table = new TestTable(aym, { seed, opening: 'demo', houseRules: { mode } });

      expect(playOut(table, pick)).toEqual(expect.any(String));
      expect(table.actions(table.host)).toEqual([]);
    }
  }
});

it("opens a trial with the creator's heroes against foes that play themselves", () => {
  const table = new TestTable(aym, { opening: 'trial', houseRules: { mode: 'chat' } });
  const everybody = Object.values(table.state.characters);

  expect(table.state.fight?.round).toBe(1);
  expect(
    everybody.every(({ owner, automatic }) => (automatic ? owner === null : owner === table.host)),
  ).toBe(true);
});
