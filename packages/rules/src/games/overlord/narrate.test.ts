import { expect, it } from 'vitest';
import { ExampleFight } from './example-fight.ts';
import { vex } from './roster/ready-made.ts';

it('tells the table the prices of the moves that a sheet brings with it', () => {
  const fight = new ExampleFight({}, {});
  const sheet = {
    ...vex,
    moves: [{ kind: 'attack', name: 'Doom', cost: 0, stat: 'magAtk', reach: 'all' }],
  };
  const [entry] = fight.send(fight.join('Wren'), { type: 'combatant.join', sheet });

  expect(entry?.text).toBe('Vex joins, with Doom at 0 mana');
  expect(entry?.detail?.[0]).toContain('Mag Atk against Evasion');
});
