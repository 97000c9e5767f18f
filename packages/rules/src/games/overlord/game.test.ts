import { describe, expect, it } from 'vitest';
import { seededDice } from '../../dice/index.ts';
import { TestTable } from '../../testing/index.ts';
import { overlord } from './game.ts';
import { newSheet } from './roster/generator.ts';

describe('a demo', () => {
  it.each(['first', 'random'])('ends for a script that always takes the %s action', (which) => {
    for (let seed = 1; seed <= 5; seed++) {
      const table = new TestTable(overlord, { opening: 'demo', seed });
      const dice = seededDice(seed);

      for (let moves = 0; moves < 2_000; moves++) {
        const actions = table.actions(table.host);
        if (actions.length === 0) break;
        const [face = 1] = dice.roll({ label: 'Pick', count: 1, sides: actions.length }).faces;
        const action = actions[which === 'first' ? 0 : face - 1];
        if (action) table.send(table.host, action.command);
      }
      expect(table.state.fight?.outcome).toBeDefined();
      expect(table.actions(table.host)).toEqual([]);
    }
  });
});

describe('a trial', () => {
  it('opens on a turn of the player, against foes that play themselves', () => {
    const table = new TestTable(overlord, { opening: 'trial', gm: false });
    const { characters, fight } = table.state;
    expect(characters[fight?.active ?? '']?.owner).toBe(table.host);
    expect(Object.values(characters).filter(({ automatic }) => automatic)).toHaveLength(3);
  });
});

it.each([5, 20, 40])(
  'says of checks alone that they are rolled under, at level %i',
  (jobOthers) => {
    const table = new TestTable(overlord);
    const sheet = { ...newSheet(), name: 'Twin', jobClasses: [], racialOthers: 0, jobOthers };
    table.send(table.host, {
      type: 'foes.add',
      foes: [
        { sheet, side: 'Left' },
        { sheet, side: 'Right' },
      ],
    });
    table.send(table.host, { type: 'fight.start' });
    for (let move = 0; move < 30; move++) {
      const [action] = table.actions(table.host);
      if (action) table.send(table.host, action.command);
    }

    const rolls = table.feed().flatMap((entry) => entry.rolls ?? []);
    expect(rolls.filter(({ under }) => !under)).toEqual(
      rolls.filter(({ label }) => ['Damage', 'Tiebreak'].includes(label)),
    );
    expect(rolls.map(({ label }) => label)).toEqual(expect.arrayContaining(['Attack', 'Damage']));
  },
);
