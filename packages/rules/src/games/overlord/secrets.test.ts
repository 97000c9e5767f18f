import { describe, expect, it } from 'vitest';
import { damageWith } from './classes/rescue.ts';
import { suggestions } from './classes/suggest.ts';
import { ExampleFight, type Build } from './testing/example-fight.ts';

function against(foe: Build, secrets = {}, vex: Build = {}) {
  const fight = new ExampleFight({ Vex: { evasion: 200, ...vex } }, {});
  fight.addFoe('Shade', foe, secrets);
  return fight.start();
}

function heard(fight: ExampleFight) {
  const seat = fight.seatOf('Vex');
  const { game } = fight.view(seat);
  const vex = game.characters[fight.id('Vex')];
  return [fight.bytes(), fight.bytes(seat), fight.actions(seat), vex && suggestions(game, vex)];
}

describe('players hear the same', () => {
  it('whatever Vitality and Mana a foe had before the blow that fells it', () => {
    const [weak, weaker] = [
      { hp: 10, mp: 5 },
      { hp: 1, mp: 99 },
    ].map((foe) => {
      const fight = against({ ...foe, evasion: 0 });
      fight.attack('Vex', 'Shade', [1, 10, 10]);
      return heard(fight);
    });
    expect(weak).toEqual(weaker);
  });

  it('whatever a veiled foe had to roll, or whether it had to', () => {
    const [clumsy, nimble] = [
      { foe: { evasion: 0, physDef: 61 }, dice: [65, 5, 5] },
      { foe: { evasion: 50, physDef: 70 }, dice: [65, 77, 5, 5] },
    ].map(({ foe, dice }) => {
      const fight = against(foe, { veiled: true });
      fight.attack('Vex', 'Shade', dice);
      const spend = {
        class: 'Job Others',
        slot: 'avoidRoll',
        of: fight.id('Shade'),
        direction: 'raise',
      } as const;
      return [heard(fight), fight.whyNot('Vex', 'result.amend', fight.amendment(spend))];
    });
    expect(clumsy).toEqual(nimble);
  });

  it('whatever a veiled foe’s defence took off the damage', () => {
    const [soft, hard] = [
      { physDef: 10, dice: [65, 2, 2] },
      { physDef: 90, dice: [65, 6, 6] },
    ].map(({ physDef, dice }) => {
      const fight = against({ evasion: 0, physDef }, { veiled: true });
      expect(fight.attack('Vex', 'Shade', dice).detail.at(-1)).toBe(
        'Damage: a secret roll + 7, less its defence',
      );
      expect(fight.feed(fight.host).at(-1).detail.at(-1)).toMatch(/^Damage \d+ \+ 7 - \d = 10$/);
      return heard(fight);
    });
    expect(soft).toEqual(hard);
  });

  it.each([
    ['in the open', {}],
    ['veiled too', { veiled: true }],
  ])('whatever a veiled foe’s defence, when the blow’s other target is %s', (_, secrets) => {
    const [soft, hard] = [
      { physDef: 10, own: [2, 2] },
      { physDef: 90, own: [6, 6] },
    ].map(({ physDef, own }) => {
      const fight = new ExampleFight({ Vex: { evasion: 200 } }, {});
      fight.addFoe('Knight', { evasion: 0, physDef: 20 }, secrets);
      fight.addFoe('Shade', { evasion: 0, physDef }, { veiled: true });
      const dice = [65, 5, 5, ...own];
      const told = fight.start().attack('Vex', ['Knight', 'Shade'], dice, { reach: 'three' });

      expect(told.text).toBe('Vex hits Knight for 15 and Shade for 10');
      expect(told.detail.at(-1)).toBe('Shade: Damage: a secret roll + 7, less its defence');
      expect(fight.feed(fight.host).at(-1).detail.at(-1)).toMatch(/Damage \d+ \+ 7 - \d = 10$/);
      return heard(fight);
    });
    expect(soft).toEqual(hard);
  });

  it("however a veiled foe's lethal attack came about, and are asked about it alike", () => {
    const [narrow, sure] = [
      { special: 71, dice: [70, 10, 10] },
      { special: 150, dice: [1, 6, 6] },
    ].map(({ special, dice }) => {
      const fight = against(
        { special, evasion: 0 },
        { veiled: true },
        { hp: 0, evasion: 0, special: 200, jobOthers: 2 },
      );
      fight.pass('Vex');
      fight.attack('Shade', 'Vex', dice, { stat: 'special' });
      expect(fight.state.prompts).toHaveLength(1);
      return heard(fight);
    });
    expect(narrow).toEqual(sure);
  });

  it('whatever the level of a hidden foe, which an attack on every enemy passes over', () => {
    const [rat, lich] = [1, 100].map((level) => {
      const fight = new ExampleFight({ Vex: { level: 5 } }, { Imp: { level: 5 } });
      fight.addFoe('Shade', { level }, { hidden: true });
      fight.start().attack('Vex', [], undefined, { reach: 'all' });
      const whyNot = (id: string) =>
        fight.whyNot('Imp', 'attack.make', { stat: 'physAtk', targets: [id] });
      expect(whyNot(fight.id('Shade'))).toEqual(whyNot('nobody'));
      return heard(fight);
    });
    expect(rat).toEqual(lich);
  });
});

it('promises nothing against a veiled foe, whose dice the GM alone sees', () => {
  const fight = against({ evasion: 50 }, { veiled: true });
  fight.attack('Vex', 'Shade', [65, 1]);
  expect(heard(fight).at(-1)).toMatchObject([{ says: 'lowers the attack roll by 100' }]);

  const labels = (seat?: string) =>
    fight.feed(seat).flatMap(({ rolls }) => rolls?.map(({ label }) => label) ?? []);
  expect([labels(), labels(fight.host)]).toEqual([['Attack'], ['Attack', 'Dodge']]);
});

it('reveals a hidden foe by its first attack', () => {
  const fight = new ExampleFight({ Vex: {} }, { Imp: {} });
  fight.addFoe('Shade', {}, { hidden: true });
  fight.start().attack('Shade', 'Vex', [99], { stat: 'magAtk' });
  expect(fight.feed().at(-1)).toMatchObject({ text: 'Shade misses Vex', rolls: [{ faces: [99] }] });
  expect(fight.active).toBe('Vex');
});

it('counts a class on the damage dice for a veiled foe that is hit only afterwards', () => {
  const jobClasses = [
    { name: 'Brute', level: 3 },
    { name: 'Hunter', level: 15 },
  ];
  const fight = new ExampleFight(
    { Vex: { evasion: 200, jobClasses } },
    { Knight: { evasion: 0, physDef: 20 } },
    { classesOnDamageDice: true },
  );
  fight.addFoe('Shade', { evasion: 50, physDef: 20 }, { veiled: true });
  fight.start().attack('Vex', ['Knight', 'Shade'], [65, 5, 5, 45], { reach: 'three' });
  fight.amend('Vex', { class: 'Brute', slot: 'damageRoll', direction: 'raise' });

  const catches = { class: 'Hunter', slot: 'avoidStat', of: fight.id('Shade'), direction: 'lower' };
  expect(fight.amend('Vex', catches, [1, 1]).text).toMatch(/Knight for 18 and Shade for 10$/);
});

it('promises what a class on the damage dice leaves of those that are still to be rolled', () => {
  const fight = new ExampleFight(
    { Vex: { evasion: 200, jobClasses: [{ name: 'Brute', level: 10 }] } },
    { Knight: { evasion: 50, physDef: 20 } },
    { classesOnDamageDice: true },
  );
  fight.addFoe('Shade', { evasion: 0, physDef: 20 }, { veiled: true });
  fight.start().attack('Vex', ['Knight', 'Shade'], [65, 45, 5, 5], { reach: 'three' });
  fight.amend('Vex', { class: 'Brute', slot: 'damageRoll', direction: 'lower' });

  const { last, rules } = fight.state;
  const of = fight.id('Knight');
  const caught = { ...last, spends: [...last.spends, { slot: 'avoidStat', of, shift: -50 }] };
  expect(damageWith('bad', caught, of, rules)).toBe(20 - 10 + 7 - 2);
});
