import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from './testing/example-fight.ts';

describe('a condition that the GM ends', () => {
  it('leaves only those named, and takes no other with it', () => {
    const fight = duel();
    const [vex, knight] = [fight.id('Vex'), fight.id('Knight')];
    fight.rule({ type: 'condition.add', characters: [vex, knight], name: 'Frozen' });
    fight.rule({ type: 'condition.add', characters: [vex], name: 'Blessed' });

    const thaw = { type: 'condition.remove', characters: [vex], name: 'Frozen' };
    expect(fight.refusal(fight.seatOf('Vex'), thaw).reason).toBe('gm_only');
    fight.rule(thaw);
    expect([fight.conditions('Vex'), fight.conditions('Knight')]).toEqual([
      ['Blessed'],
      ['Frozen'],
    ]);
  });
});

describe('a boosted stat', () => {
  it('still counts when the turn that bought it has moved down the order', () => {
    const fight = new ExampleFight(
      { Vex: { evasion: 90, special: 10 } },
      { Knight: { evasion: 50, special: 50 } },
    ).start();
    const spell = { stat: 'magAtk' };
    fight.move('Vex', 'stat.boost', { stat: 'magAtk', points: 10 });
    fight.attack('Vex', 'Knight', [], spell);
    expect(fight.active).toBe('Knight');

    fight.pass('Knight');
    const entry = fight.attack('Vex', 'Knight', [75, 99, 5, 5], spell);
    expect(entry?.detail).toContain('Damage 10 + 8 - 7 = 11');
  });
});
