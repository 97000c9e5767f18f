import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from '../testing/example-fight.ts';

const automate = (fight, name) =>
  fight.rule({ type: 'combatants.set', characters: [fight.id(name)], to: { automatic: true } });
const SHIELDER = { name: 'Shielder', level: 10, knack: 'guarding' };

describe('a character that plays itself', () => {
  function struck(knight = {}) {
    const fight = duel({}, { evasion: 0, special: 0, jobClasses: [SHIELDER], ...knight });
    automate(fight, 'Knight');
    return fight;
  }

  it('turns a hit into a miss with the cheapest class that will do', () => {
    const fight = struck();
    fight.attack('Vex', 'Knight', [60, 9, 9]);
    expect([fight.vitality('Knight'), fight.fighter('Knight').spent]).toEqual([100, ['Shielder']]);
  });

  it('keeps its classes against a scratch', () => {
    const fight = struck();
    fight.attack('Vex', 'Knight', [60, 1, 1]);
    expect([fight.vitality('Knight'), fight.fighter('Knight').spent]).toEqual([98, []]);
  });

  it('keeps them under a standing order of never', () => {
    const fight = struck();
    fight.tell('Knight', 'order.stand', { order: 'never' });
    fight.attack('Vex', 'Knight', [60, 9, 9]);
    expect(fight.vitality('Knight')).toBe(82);
  });

  it('leaves a player the usual three seconds, and the last word', () => {
    const fight = struck();
    fight.attack('Vex', 'Knight', [60, 9, 9]);
    expect(fight.clocks()).toMatchObject([{ kind: 'automatic', seconds: 3 }]);

    fight.amend('Vex', { class: 'Job Others', slot: 'attackRoll', direction: 'lower' });
    expect([fight.vitality('Knight'), fight.fighter('Knight').spent]).toEqual([82, ['Shielder']]);
  });

  it('does not pick its target by a secret Vitality', () => {
    const targetWith = (hp) => {
      const fight = new ExampleFight({ Vex: { mp: 0 } }, { Ogre: {}, Imp: { hp } });
      fight.rule({ type: 'mana.set', character: fight.id('Vex'), mana: 0 });
      automate(fight.start(), 'Vex');
      fight.lapse();
      return fight.state.last.swings[0].targets[0].id;
    };
    expect(targetWith(0)).toBe(targetWith(500));
  });

  it('does not spend a class by a secret Vitality', () => {
    const spentWith = (hp) => {
      const fight = duel({ jobOthers: 30 }, { evasion: 0, special: 0, hp });
      automate(fight, 'Vex');
      fight.attack('Vex', 'Knight', [60, 4, 4]);
      return fight.fighter('Vex').spent;
    };
    expect(spentWith(0)).toEqual(spentWith(500));
  });
});
