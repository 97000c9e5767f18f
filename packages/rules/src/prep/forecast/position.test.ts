import { describe, expect, it } from 'vitest';
import { positionIn } from '../../encounter/position.ts';
import { TestTable } from '../../testing/index.ts';
import { FIGHTING_GAMES } from '../testing.ts';
import { Simulation } from './simulation.ts';
import { tally } from './tally.ts';

describe.each(FIGHTING_GAMES)('a fight of $id that is under way', ({ game, kit }) => {
  const sheet = kit.foe(kit.level(kit.readyMade[0].sheet), kit.archetypes[0].id);

  function fightAgainst(...foes) {
    const table = new TestTable(game, { seed: 1 });
    table.send(table.host, { type: 'combatant.join', sheet });
    table.send(table.host, { type: 'foes.add', foes: [{ banded: false, ...foes[0] }] });
    table.send(table.host, { type: 'fight.start' });
    for (const foe of foes.slice(1)) table.send(table.host, { type: 'foes.add', foes: [foe] });
    return table;
  }

  const position = (table, seat?) => positionIn(table.view(seat).game, true);

  function outcomes(table, seat?) {
    const simulation = new Simulation(game, position(table, seat), 7);
    return Array.from({ length: 20 }, () => simulation.fight());
  }

  it('is forecast from the wounds so far', () => {
    const chanceAfterWounding = (place) => {
      const table = fightAgainst({ sheet });
      const character = Object.keys(table.state.characters)[place];
      table.send(table.host, { type: 'health.set', character, health: 1 });
      return tally(outcomes(table), 'Party', 2).win.chance;
    };
    expect(chanceAfterWounding(0)).toBeLessThan(0.25);
    expect(chanceAfterWounding(1)).toBeGreaterThan(0.75);
  });

  it.each(['veiled', 'banded'])('has no forecast against a %s foe, even for the GM', (secret) => {
    const table = fightAgainst({ sheet, [secret]: true });
    expect([position(table), position(table, table.host)]).toEqual([undefined, undefined]);
  });

  it('is forecast alike with and without a hidden foe or a phase to come', () => {
    const phases = [{ at: 90, reinforcements: [{ sheet, count: 3 }] }];
    const lurker = { sheet, hidden: true, veiled: true };
    const secretive = fightAgainst({ sheet: { ...sheet, phases } }, lurker);
    const plain = outcomes(fightAgainst({ sheet }));

    expect(outcomes(secretive)).toEqual(plain);
    expect(outcomes(secretive, secretive.host)).toEqual(plain);
  });
});
