import { expect, it, onTestFinished } from 'vitest';
import { ROWS } from './checks/rows.ts';
import { vex } from './roster/ready-made.ts';
import { duel, ExampleFight } from './testing/example-fight.ts';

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

it('tells a stored attack as it was, after the divisor is doubled', () => {
  const attack = () => {
    const fight = duel({ physAtk: 100 }, { evasion: 0, special: 0, physDef: 100 });
    fight.attack('Vex', 'Knight', [50, 3, 4]);
    return fight;
  };
  const sumIn = (fight) =>
    fight
      .feed()
      .flatMap(({ detail = [] }) => detail)
      .find((line) => line.startsWith('Damage'));
  const stored = attack();

  const { divisor } = ROWS.high;
  onTestFinished(() => void (ROWS.high.divisor = divisor));
  ROWS.high.divisor *= 2;

  expect(sumIn(stored)).toBe('Damage 7 + 10 - 10 = 7');
  expect(sumIn(attack())).toBe('Damage 7 + 5 - 5 = 7');
});
