import { describe, expect, it } from 'vitest';
import { duel, ExampleFight } from '../testing/example-fight.ts';
import { suggestions } from './suggest.ts';

const jobClasses = [
  { name: 'Mage', level: 5, knack: 'spells' },
  { name: 'Shielder', level: 10, knack: 'guarding' },
] as const;
const trained = { jobClasses: [...jobClasses] };

const ON_THE_DICE = { classesOnDamageDice: true };

const offers = (fight: ExampleFight, name: string) => {
  const { game } = fight.view(fight.seatOf(name));
  const by = game.characters[fight.id(name)];
  return by ? suggestions(game, by).map(({ spent, says }) => `${spent}: ${says}`) : [];
};

/** Vex hits for 10 + 7 − 7, with no degrees and a failed dodge. */
function hit(rules: object = ON_THE_DICE) {
  const fight = duel(trained, { ...trained, evasion: 40 }, rules);
  fight.attack('Vex', 'Knight', [65, 55, 5, 5]);
  return fight;
}

describe('a class', () => {
  it('is offered as one total against several targets', () => {
    const slow = { evasion: 0, special: 0 };
    const fight = new ExampleFight(
      { Vex: trained },
      { Ant: slow, Bat: { ...slow, special: 1 }, Cat: { ...slow, special: 2 } },
      ON_THE_DICE,
    ).start();
    fight.attack('Vex', ['Ant', 'Bat', 'Cat'], [65, 5, 5], { reach: 'three' });
    expect(offers(fight, 'Vex')).toContain('Mage 5: raises the total damage from 30 to 45');
  });

  it('turns the worked example into 6 damage, rolling only the dice that were never needed', () => {
    const fight = duel({ ...trained, magAtk: 90 }, { evasion: 70, special: 0, magDef: 69 });
    fight.attack('Vex', 'Knight', [33, 16], { stat: 'magAtk' });
    expect(offers(fight, 'Vex')[0]).toBe('Mage 5, doubled: turns this into a hit for about 13');

    const entry = fight.amend(
      'Vex',
      { class: 'Mage', fits: true, slot: 'attackRoll', direction: 'lower' },
      [1, 3],
    );
    expect(entry).toMatchObject({
      text: 'Vex spends Mage 5, doubled. Now Vex hits Knight for 6',
      detail: [
        'Mage lowers the attack roll by 10',
        'Mag Atk 90, rolled 23: 6 degrees',
        'Evasion 70 - 60, rolled 16: not under',
        'Damage 4 + 9 - 7 = 6',
      ],
      rolls: [{ label: 'Damage' }],
    });
    expect(fight.vitality('Knight')).toBe(94);
  });

  it.each([
    ['attackRoll', 'raise', 'Vex misses Knight'],
    ['attackStat', 'lower', 'Vex misses Knight'],
    ['attackStat', 'raise', 'Vex hits Knight for 10'],
    ['avoidRoll', 'lower', "Knight dodges Vex's attack"],
    ['avoidStat', 'raise', "Knight dodges Vex's attack"],
    ['damageRoll', 'raise', 'Vex hits Knight for 30'],
    ['damageStat', 'raise', 'Vex hits Knight for 12'],
    ['defence', 'raise', 'Vex hits Knight for 8'],
  ] as const)('changes only its one number: %s, %s by 20', (slot, direction, text) => {
    const fight = hit();
    const of = /avoid|defence/.test(slot) ? fight.id('Knight') : undefined;
    const entry = fight.amend('Knight', { class: 'Shielder', fits: true, slot, of, direction });
    expect(entry?.text).toBe(`Knight spends Shielder 10, doubled. Now ${text}`);
    expect(fight.vitality('Knight')).toBe(100 - Number(/for (\d+)/.exec(text)?.[1] ?? 0));
  });

  it('stacks with others, and never doubles an Others total', () => {
    const fight = duel({ ...trained, racialOthers: 3, jobOthers: 20 }, { evasion: 0 }, ON_THE_DICE);
    fight.attack('Vex', 'Knight', [65, 5, 5]);
    const more = { slot: 'damageRoll', direction: 'raise', fits: true } as const;
    fight.amend('Vex', [
      { ...more, class: 'Racial Others' },
      { ...more, class: 'Job Others' },
    ]);
    const entry = fight.amend('Vex', { ...more, class: 'Mage', fits: false });
    expect(fight.vitality('Knight')).toBe(100 - (10 + 3 + 20 + 5));
    expect(entry?.impacts).toEqual({ [fight.id('Knight')]: -5 });
  });

  it('is spent once in an encounter', () => {
    const fight = hit();
    const spend = { class: 'Mage', slot: 'damageRoll', direction: 'raise' } as const;
    expect(fight.whyNot('Vex', 'result.amend', fight.amendment([spend, spend])).reason).toBe(
      'class_spent',
    );
    fight.amend('Vex', spend);
    expect(fight.whyNot('Vex', 'result.amend', fight.amendment(spend)).reason).toBe('class_spent');
    fight.rule({ type: 'fight.end' });
    expect(fight.start().fighter('Vex').spent).toEqual([]);
  });

  it('applies after the halving on levels 11 to 29', () => {
    const fight = duel({ ...trained, level: 20, physAtk: 30 }, { level: 20, evasion: 0 });
    fight.attack('Vex', 'Knight', [68]);
    const entry = fight.amend(
      'Vex',
      { class: 'Mage', slot: 'attackRoll', direction: 'lower' },
      [9],
    );
    expect(entry?.detail).toContain('Phys Atk 30, rolled 29: 0 degrees');
  });

  it('is kept off the damage dice by default, and off dice that nobody has seen', () => {
    const spend = { class: 'Mage', slot: 'damageRoll', direction: 'raise' } as const;
    const usual = hit({});
    expect(usual.whyNot('Vex', 'result.amend', usual.amendment(spend)).reason).toBe(
      'house_rule_off',
    );

    const missed = duel(trained, {}, ON_THE_DICE);
    missed.attack('Vex', 'Knight', [99]);
    expect(missed.whyNot('Vex', 'result.amend', missed.amendment(spend)).reason).toBe(
      'class_not_applicable',
    );
  });

  it('counts only its level once the GM overrules that it fits', () => {
    const fight = hit();
    fight.amend('Vex', { class: 'Shielder', fits: true, slot: 'damageRoll', direction: 'raise' });
    const claim = { character: fight.id('Vex'), result: fight.state.last?.id, class: 'Shielder' };
    fight.rule({ type: 'class.overrule', ...claim });
    expect([fight.vitality('Knight'), fight.fighter('Vex').spent]).toEqual([80, ['Shielder']]);
  });

  it('is too late after the next action, and never lands on that one', () => {
    const fight = hit();
    const late = fight.amendment({ class: 'Mage', slot: 'attackRoll', direction: 'raise' });
    fight.attack('Knight', 'Vex', [99]);
    expect(fight.whyNot('Vex', 'result.amend', late).reason).toBe('roll_settled');
  });

  it('takes back the effect of a hit, and returns the one that it replaced', () => {
    const fight = duel({}, { evasion: 0 });
    fight.rule({ type: 'condition.add', characters: [fight.id('Knight')], name: 'Wet', rounds: 2 });
    fight.attack('Vex', 'Knight', [65, 1, 1], { effect: { name: 'Wet', rounds: 9 } });
    fight.amend('Knight', { class: 'Job Others', slot: 'attackRoll', direction: 'raise' });
    expect(fight.fighter('Knight').conditions).toEqual([{ name: 'Wet', through: 2 }]);
  });

  it('comes back with an undo, as do the mana and the round', () => {
    const fight = hit();
    fight.attack('Knight', 'Vex', [65, 99, 1, 1, 99], { reach: 'twice' });
    fight.amend('Vex', { class: 'Mage', slot: 'attackRoll', direction: 'raise' });
    fight.rule({ type: 'rewind.undo' });
    fight.rule({ type: 'rewind.undo' });
    expect([fight.fighter('Vex').spent, fight.vitality('Vex'), fight.mana('Knight')]).toEqual([
      [],
      100,
      100,
    ]);
    expect([fight.state.fight?.round, fight.active]).toEqual([1, 'Knight']);
  });
});

describe('a suggested amendment', () => {
  it('says what it would do, doubled where the sheet says that the class fits', () => {
    const fight = hit();
    expect(offers(fight, 'Knight')).toContain('Shielder 10, doubled: turns this into a miss');
    expect(offers(fight, 'Vex')).toContain('Shielder 10: raises the damage from 10 to 20');
  });

  it('gives odds and no promise where dice are still to be rolled', () => {
    const fight = duel({ ...trained, jobOthers: 30 }, { evasion: 41, special: 0 });
    fight.attack('Vex', 'Knight', [72]);
    expect(offers(fight, 'Vex')).toContain('Mage 5: gives a 60% chance of a hit');
  });

  it('is not made for more damage on the fallen, or for less that leaves them fallen', () => {
    const fight = duel(trained, { hp: 0, evasion: 0, jobOthers: 5 });
    fight.attack('Vex', 'Knight', [1, 10, 10]);
    expect([offers(fight, 'Vex'), offers(fight, 'Knight')]).toEqual([[], []]);
  });

  it('is not made for a class that would change nothing', () => {
    const fight = duel({ ...trained, jobOthers: 15 });
    fight.attack('Vex', 'Knight', [100]);
    expect([offers(fight, 'Vex'), offers(fight, 'Knight')]).toEqual([[], []]);
  });
});

describe('Hold', () => {
  it('stops the next action until it is let go or runs out, once for each roll', () => {
    const fight = hit();
    const hold = { result: fight.state.last?.id };
    fight.tell('Vex', 'result.hold', hold);
    expect(fight.whyNot('Knight', 'turn.end').reason).toBe('awaiting_answer');
    expect(fight.clocks().map(({ seconds }) => seconds)).toEqual([30]);

    fight.lapse();
    expect(() => fight.tell('Vex', 'result.hold', hold)).toThrow('already held');
    fight.pass('Knight');
  });
});
