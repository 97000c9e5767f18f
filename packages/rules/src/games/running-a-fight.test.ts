/* The encounter's own tests play a toy game. These give its rulings to each real one. */

import { describe, expect, it } from 'vitest';
import { TestTable } from '../testing/index.ts';
import { READY_MADE } from './aym/cast/ready-made.ts';
import { aym } from './aym/game.ts';
import { overlord } from './overlord/game.ts';
import { morrowmoth } from './overlord/roster/ready-made.ts';

const GAMES = [
  { game: overlord, sheet: morrowmoth },
  { game: aym, sheet: READY_MADE[0].sheet },
];

describe.each(GAMES)('in $game.name', ({ game, sheet }) => {
  /** Ada against the Ogre, with Ada to move. */
  function fight() {
    const table = new TestTable(game, { houseRules: { approveSheets: true } });
    const rule = (command) => table.send(table.host, command).map(({ text }) => text);
    const mara = table.join('Mara');
    table.send(mara, { type: 'combatant.join', sheet: { ...sheet, name: 'Ada' } });
    rule({ type: 'foes.add', foes: [{ sheet: { ...sheet, name: 'Ogre' } }] });
    rule({ type: 'sheet.approve', character: 'c1' });
    rule({ type: 'fight.start' });
    rule({ type: 'turn.reorder', order: ['c1', 'c2'] });
    return { table, mara, rule, ada: () => table.view().game.characters.c1 };
  }

  it('the GM changes who acts, and skips that turn once', () => {
    const { table, rule } = fight();
    rule({ type: 'turn.reorder', order: ['c2', 'c1'] });
    expect(table.state.fight.active).toBe('c2');

    const skip = { type: 'turn.skip', character: 'c2', round: 1 };
    rule(skip);
    expect(table.state.fight.active).toBe('c1');
    expect(table.refusal(table.host, skip).reason).toBe('turn_over');
  });

  it('a turn that outlasts the limit is lost', () => {
    const { table, rule } = fight();
    rule({ type: 'turn.limit', seconds: 30 });
    expect(table.clocks()).toMatchObject([{ seconds: 30 }]);

    table.lapse();
    expect(table.state.fight.active).toBe('c2');
  });

  it('the GM heals no further than the maximum, and ends a condition', () => {
    const { rule, ada } = fight();
    const { health } = ada();
    rule({ type: 'health.damage', characters: ['c1'], amount: 3 });
    rule({ type: 'condition.add', characters: ['c1'], name: 'Soaked' });
    expect(ada()).toMatchObject({ health: health - 3, conditions: [{ name: 'Soaked' }] });

    rule({ type: 'health.heal', characters: ['c1'], amount: 10 });
    rule({ type: 'condition.remove', characters: ['c1'], name: 'Soaked' });
    expect(ada()).toMatchObject({ health, conditions: [] });
  });
});
