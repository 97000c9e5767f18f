import { describe, expect, it } from 'vitest';
import { ExampleFight, type Build } from '../testing/example-fight.ts';

const shielder: Build = {
  jobClasses: [
    { name: 'Squire', level: 2, knack: 'guarding' },
    { name: 'Shielder', level: 10, knack: 'guarding' },
  ],
  jobOthers: 30,
};
const frail: Build = { hp: 0, evasion: 0, special: 0 };
const unskilled: Build = { jobOthers: 0 };
const ON_THE_DICE = { classesOnDamageDice: true };
const miss = { class: 'Shielder', fits: true, slot: 'attackRoll', direction: 'raise' } as const;

/** The Knight, who acts first, is about to deal 20 to Vex, who has 10. */
function ambush(vex: Build = shielder, ilse: Build = unskilled, rules = {}) {
  const fight = new ExampleFight(
    { Vex: { ...frail, ...vex }, Ilse: { evasion: 0, special: 5, ...ilse } },
    { Knight: {} },
    rules,
  ).start();
  return { fight, strike: () => fight.attack('Knight', 'Vex', [60, 10, 10]) };
}

const asked = ({ state }: ExampleFight) =>
  state.prompts.map(({ on }) => state.characters[on]?.name);

describe.each([true, false])(
  'a veiled foe’s blow, with classes on damage dice %s',
  (classesOnDamageDice) => {
    function struck(order) {
      const tough = {
        jobClasses: [
          { name: 'Bulwark', level: 15, knack: 'guarding' },
          { name: 'Warden', level: 15, knack: 'guarding' },
        ],
      };
      const { fight } = ambush(tough, unskilled, { classesOnDamageDice });
      fight.rule({
        type: 'combatants.set',
        characters: [fight.id('Knight')],
        to: { veiled: true },
      });
      fight.send(fight.seatOf('Vex'), { type: 'order.stand', character: fight.id('Vex'), order });
      fight.attack('Knight', 'Vex', [60, 5, 5]);
      return fight;
    }

    it('is cut by "Save me"', () => {
      const fight = struck('save');
      expect(asked(fight)).toEqual([]);
      expect(fight.vitality('Vex')).toBeGreaterThan(0);
    });

    it('is first offered a class that does what it promises', () => {
      const fight = struck('ask');
      const [offer] = fight.actions(fight.seatOf('Vex'));
      const [, left] = /cuts the damage on Vex from 10 to (\d+) and keeps Vex up/.exec(offer.label);

      fight.send(fight.seatOf('Vex'), offer.command);
      expect(fight.vitality('Vex')).toBe(10 - left);
    });
  },
);

describe('a knockout that a connected player could prevent', () => {
  it('waits 15 seconds, and kills nobody until then', () => {
    const { fight, strike } = ambush(shielder, unskilled, { death: 'hardcore' });
    expect(strike()?.text).toBe('Knight hits Vex for 20. Vex is about to fall');
    expect([fight.vitality('Vex'), fight.active]).toEqual([10, 'Knight']);
    expect(fight.clocks().map(({ seconds }) => seconds)).toEqual([15]);

    expect(fight.lapse()[0]?.text).toBe('The blow lands. Knight hits Vex for 20. Vex dies');
    expect([fight.vitality('Vex'), fight.active]).toEqual([0, 'Ilse']);
  });

  it('survives a restart, and ends with the answer that is listed first', () => {
    const { fight, strike } = ambush();
    strike();
    fight.reload();
    const [answer] = fight.actions(fight.seatOf('Vex'));
    expect(answer?.label).toBe('Shielder 10, doubled: turns this into a miss and keeps Vex up');

    if (answer) fight.send(fight.seatOf('Vex'), answer.command);
    expect([fight.vitality('Vex'), asked(fight), fight.active]).toEqual([10, [], 'Ilse']);
  });

  it('keeps waiting through a class that is not enough', () => {
    const { fight, strike } = ambush(shielder, unskilled, ON_THE_DICE);
    strike();
    const softer = { slot: 'damageRoll', direction: 'lower' } as const;
    fight.amend('Vex', { ...softer, class: 'Shielder' });
    expect([fight.vitality('Vex'), asked(fight)]).toEqual([10, ['Vex']]);
    fight.amend('Vex', { ...softer, class: 'Squire' });
    expect([fight.vitality('Vex'), asked(fight)]).toEqual([2, []]);
  });

  it('asks the allies too, lands when the last has passed, and lets the GM answer', () => {
    const { fight, strike } = ambush(shielder, shielder);
    strike();
    expect(asked(fight)).toEqual(['Vex', 'Ilse']);
    fight.send(fight.seatOf('Vex'), { type: 'prompt.pass', prompt: fight.state.prompts[0]?.id });
    expect(fight.vitality('Vex')).toBe(10);
    fight.rule({ type: 'prompt.pass', prompt: fight.state.prompts[0]?.id });
    expect(fight.vitality('Vex')).toBe(0);
  });

  it('is asked about when it comes of an amendment', () => {
    const { fight } = ambush(shielder, unskilled, ON_THE_DICE);
    fight.attack('Knight', 'Vex', [60, 1, 1]);
    fight.amend('Knight', { class: 'Job Others', slot: 'damageRoll', direction: 'raise' });
    expect([fight.vitality('Vex'), asked(fight)]).toEqual([10, ['Vex']]);
    fight.lapse();
    expect([fight.vitality('Vex'), fight.active]).toEqual([0, 'Ilse']);
  });
});

describe('play does not pause', () => {
  it('for a player who is away', () => {
    const { fight, strike } = ambush();
    fight.online.delete(fight.seatOf('Vex'));
    expect([strike()?.mark, asked(fight)]).toEqual(['fall', []]);
  });

  it('for classes that could not be enough', () => {
    const { fight, strike } = ambush({ jobOthers: 5 });
    expect([strike()?.mark, asked(fight)]).toEqual(['fall', []]);
  });

  it('for a standing order of never', () => {
    const { fight, strike } = ambush();
    fight.tell('Vex', 'order.stand', { order: 'never' });
    expect([strike()?.mark, asked(fight)]).toEqual(['fall', []]);
  });

  it('for "save me", which spends the cheapest class that is sure to, even while away', () => {
    const { fight, strike } = ambush();
    fight.tell('Vex', 'order.stand', { order: 'save' });
    fight.online.delete(fight.seatOf('Vex'));
    strike();
    expect(fight.fighter('Vex').spent).toEqual(['Shielder']);
    expect([fight.vitality('Vex'), asked(fight), fight.active]).toEqual([10, [], 'Ilse']);
  });
});

describe('a standing order', () => {
  it('of "save me" still asks about an ally', () => {
    const { fight, strike } = ambush(unskilled, shielder);
    fight.tell('Ilse', 'order.stand', { order: 'save' });
    strike();
    expect([asked(fight), fight.fighter('Ilse').spent]).toEqual([['Ilse'], []]);
  });

  it.each([
    ['before', 'never', []],
    ['after', 'never', []],
    ['after', 'ask', ['Hound']],
  ])('given %s a summons, "%s" holds for the creature too', (when, order, whoIsAsked) => {
    const creature = { name: 'Hound', level: 100, archetype: 'brute' } as const;
    const moves = [{ kind: 'summon', name: 'Call', cost: 10, creature } as const];
    const fight = new ExampleFight(
      { Vex: { ...unskilled, hp: 0, evasion: 0, special: 99, moves } },
      { Knight: { evasion: 98 } },
    ).start();

    if (when === 'before') fight.tell('Vex', 'order.stand', { order });
    fight.move('Vex', 'move.use', { move: 'Call' }, [1]);
    if (when === 'after') fight.tell('Vex', 'order.stand', { order });
    if (fight.active === 'Hound') fight.pass('Hound');
    fight.attack('Knight', 'Vex', [69, 10, 10]);
    expect(asked(fight)).toEqual(whoIsAsked);
  });
});

describe('a knockout that is amended away', () => {
  it('gives back the turn that was skipped, and the round', () => {
    const { fight, strike } = ambush(shielder, { ...unskilled, special: 200 });
    fight.online.clear();
    fight.pass('Ilse');
    strike();
    expect([fight.state.fight?.round, fight.active]).toEqual([2, 'Ilse']);

    expect(fight.amend('Vex', miss)?.text).toContain('Knight misses Vex. Vex is back up');
    expect([fight.state.fight?.round, fight.active, fight.vitality('Vex')]).toEqual([1, 'Vex', 10]);
  });

  it('takes back the victory', () => {
    const fight = new ExampleFight(
      { Vex: {} },
      { Knight: { ...frail, ...shielder } },
      ON_THE_DICE,
    ).start();
    fight.attack('Vex', 'Knight', [60, 10, 10]);
    expect(fight.state.fight?.outcome).toEqual({ winner: 'Party' });

    fight.amend('Knight', {
      ...miss,
      slot: 'damageRoll',
      direction: 'lower',
      fits: false,
      class: 'Job Others',
    });
    expect([fight.state.fight?.outcome, fight.active, fight.vitality('Knight')]).toEqual([
      undefined,
      'Knight',
      10,
    ]);
  });
});

it('ends the fight on a knockout that is amended in', () => {
  const fight = new ExampleFight({ Vex: {} }, { Knight: frail }, ON_THE_DICE).start();
  fight.attack('Vex', 'Knight', [60, 1, 1]);
  fight.amend('Vex', { class: 'Job Others', slot: 'damageRoll', direction: 'raise' });
  expect(fight.state.fight?.outcome).toEqual({ winner: 'Party' });
});

it('keeps the question open through a vote to end the fight', () => {
  const fight = new ExampleFight({ Knight: {}, Vex: { ...frail, ...shielder } }, {}, { gm: false });
  fight.rule({ type: 'combatants.set', characters: [fight.id('Knight')], to: { side: 'Foes' } });
  fight.start().attack('Knight', 'Vex', [60, 10, 10]);
  expect(asked(fight)).toEqual(['Vex']);

  fight.rule({ type: 'fight.end' });
  expect([asked(fight), fight.vitality('Vex')]).toEqual([['Vex'], 10]);

  fight.amend('Vex', miss);
  expect([fight.state.fight, fight.vitality('Vex')]).toEqual([null, 10]);
});
