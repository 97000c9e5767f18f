import { describe, expect, it } from 'vitest';
import { seededDice } from '../../dice/index.ts';
import { TestTable } from '../../testing/index.ts';
import { overlord } from './game.ts';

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
