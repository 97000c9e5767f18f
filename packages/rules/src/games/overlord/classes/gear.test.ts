import { describe, expect, it } from 'vitest';
import { ExampleFight } from '../testing/example-fight.ts';
import { claimProspect } from './gear.ts';

const ROPE = { name: 'Rope' };

function duel(vex, knight = {}, rules = {}) {
  return new ExampleFight({ Vex: vex }, { Knight: knight }, rules).start();
}

function strike(fight, dice, [by, on] = ['Vex', 'Knight']) {
  return fight.move(by, 'attack.make', { stat: 'physAtk', targets: [fight.id(on)] }, dice);
}

function claiming(fight, name, item) {
  return { type: 'gear.claim', by: fight.id(name), result: fight.state.last.id, item };
}

function claim(fight, name, item, dice) {
  return fight.send(fight.seatOf(name), claiming(fight, name, item), { dice })[0];
}

const reasonFor = (fight, name, item) =>
  fight.refusal(fight.seatOf(name), claiming(fight, name, item)).reason;

describe('claimed gear', () => {
  it('adds 5 to an attack and to its damage term, and nothing until it is claimed', () => {
    const fight = duel({ physAtk: 75, gear: [ROPE] }, { evasion: 0 });
    strike(fight, [77]);
    expect(fight.vitality('Knight')).toBe(100);
    expect(claimProspect(fight.state, fight.fighter('Vex'), fight.state.last)).toMatch(/hit/);

    expect(claim(fight, 'Vex', 'Rope', [5, 5]).text).toMatch(/^Vex claims Rope, for \+5\. Now /);
    expect(fight.vitality('Knight')).toBe(100 - (10 + 8 - 7));
    expect(fight.fighter('Vex').sheet.gear).toEqual([ROPE]);
  });

  it('helps to avoid, and adds nothing to defence', () => {
    const [dodges, fails] = [43, 45].map((roll) => {
      const fight = duel({ physAtk: 70 }, { evasion: 40, physDef: 70, gear: [ROPE] });
      strike(fight, [69, roll, 5, 5]);
      claim(fight, 'Knight', 'Rope');
      return fight.vitality('Knight');
    });
    expect([dodges, fails]).toEqual([100, 90]);
  });

  it('may name another stat, or be loot, but has to be their own', () => {
    const staff = { name: 'Staff', stat: 'magAtk' };
    const fight = new ExampleFight({ Vex: { gear: [staff], special: 50 }, Ilse: {} }, {});
    fight.rule({ type: 'reward.give', to: fight.id('Vex'), items: [{ name: 'Lantern' }] });
    fight.rule({ type: 'reward.give', to: fight.id('Ilse'), items: [ROPE] });
    const entrants = [{ character: fight.id('Vex'), stat: 'special' }];

    for (const item of ['Staff', 'Lantern']) {
      fight.rule({ type: 'challenge.roll', entrants }, [54]);
      expect(reasonFor(fight, 'Vex', 'Rope')).toBe('no_such_gear');
      expect(reasonFor(fight, 'Ilse', 'Rope')).toBe('gear_not_applicable');
      expect(claim(fight, 'Vex', item).text).toContain('Vex succeeds');
    }
  });

  it('stacks neither with an item that names the stat nor with another claim', () => {
    const armed = duel({ gear: [ROPE, { name: 'Sword', stat: 'physAtk' }] });
    strike(armed, [99]);
    expect(reasonFor(armed, 'Vex', 'Rope')).toBe('gear_not_applicable');

    const laden = duel({ gear: [ROPE, { name: 'Net' }] });
    strike(laden, [99]);
    claim(laden, 'Vex', 'Rope');
    expect(reasonFor(laden, 'Vex', 'Net')).toBe('gear_not_applicable');
  });

  it.each([true, false])('is overruled, knockout and all (with a GM: %s)', (gm) => {
    const fight = duel({ physAtk: 75, gear: [ROPE] }, { evasion: 0, hp: 0 }, { gm });
    strike(fight, [77]);
    claim(fight, 'Vex', 'Rope', [10, 10]);
    expect(fight.state.fight.outcome).toBeDefined();

    const result = fight.state.last.id;
    const overrule = { type: 'gear.overrule', character: fight.id('Vex'), result };
    expect(fight.rule(overrule)[0].text).toMatch(/^Vex's Rope does not help\. /);
    expect([fight.vitality('Knight'), fight.state.fight.outcome]).toEqual([10, undefined]);
    expect(reasonFor(fight, 'Vex', 'Rope')).toBe('gear_not_applicable');
    expect(fight.refusal(fight.host, overrule).reason).toBe('gear_not_claimed');
  });

  it("shows nothing of a veiled foe's stats", () => {
    const [weak, strong] = [20, 30].map((physAtk) => {
      const fight = new ExampleFight({ Vex: {} }, {});
      fight.addFoe('Shade', { physAtk, evasion: 99, gear: [ROPE] }, { veiled: true });
      strike(fight.start(), [90], ['Shade', 'Vex']);
      claim(fight, 'Shade', 'Rope');
      return fight.bytes(fight.seatOf('Vex'));
    });
    expect(weak).toBe(strong);
  });
});
