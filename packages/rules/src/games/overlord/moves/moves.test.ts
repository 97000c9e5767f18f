import { describe, expect, it } from 'vitest';
import type { CustomMove } from '../sheet/sheet.ts';
import { duel, ExampleFight } from '../testing/example-fight.ts';

const lance = { kind: 'attack', name: 'Lance', cost: 0, stat: 'magAtk', reach: 'one' } as const;
const wolf: CustomMove = {
  kind: 'summon',
  name: 'Call',
  cost: 5,
  creature: { name: 'Wolf', level: 50, archetype: 'brute' },
};

function ilseHurtBy(amount: number, rules = {}) {
  const fight = new ExampleFight({ Vex: {}, Ilse: {} }, { Knight: {} }, rules).start();
  fight.rule({ type: 'health.damage', characters: [fight.id('Ilse')], amount });
  return fight;
}

describe('healing', () => {
  it('takes the action and no roll, at 5 mana a point', () => {
    const fight = ilseHurtBy(30);
    const entry = fight.move('Vex', 'vitality.heal', { target: fight.id('Ilse'), points: 4 });
    expect([entry?.text, entry?.rolls]).toEqual(['Vex heals Ilse for 4', undefined]);
    expect([fight.vitality('Ilse'), fight.mana('Vex'), fight.active]).toEqual([74, 80, 'Ilse']);
  });

  it('stops at the maximum, and so does its cost', () => {
    const fight = ilseHurtBy(3);
    fight.pass('Vex');
    fight.move('Ilse', 'vitality.heal', { target: fight.id('Ilse'), points: 50 });
    expect([fight.vitality('Ilse'), fight.mana('Ilse')]).toEqual([100, 85]);
  });

  it('wakes the knocked out in time for their turn', () => {
    const fight = ilseHurtBy(500);
    fight.move('Vex', 'vitality.heal', { target: fight.id('Ilse'), points: 1 });
    expect([fight.vitality('Ilse'), fight.active]).toEqual([1, 'Ilse']);
  });

  it('does nothing for the dead, whom a ruling resurrects', () => {
    const fight = ilseHurtBy(500, { death: 'hardcore' });
    const whyNot = fight.whyNot('Vex', 'vitality.heal', { target: fight.id('Ilse'), points: 1 });
    expect(whyNot.reason).toBe('character_dead');

    fight.tell('Ilse', 'dead.raise');
    expect(fight.vitality('Ilse')).toBe(0);
    fight.rule({ type: 'dead.raise', character: fight.id('Ilse') });
    expect(fight.vitality('Ilse')).toBe(100);
  });

  it('works outside a fight', () => {
    const fight = ilseHurtBy(30);
    fight.rule({ type: 'fight.end' });
    fight.move('Ilse', 'vitality.heal', { target: fight.id('Ilse'), points: 20 });
    expect([fight.vitality('Ilse'), fight.mana('Ilse')]).toEqual([90, 0]);
  });
});

describe('a stat boost', () => {
  it('costs 2 mana a point and no action, adds up, and can pass the cap', () => {
    const fight = duel({ physAtk: 115 }, { evasion: 0 });
    fight.move('Vex', 'stat.boost', { stat: 'physAtk', points: 2 });
    fight.move('Vex', 'stat.boost', { stat: 'physAtk', points: 3 });
    expect([fight.conditions('Vex'), fight.mana('Vex')]).toEqual([['Phys Atk +5'], 90]);
    expect(fight.attack('Vex', 'Knight', [100, 1, 1])?.detail).toContain('Damage 2 + 12 - 7 = 7');
  });

  it("lasts until the owner's next turn", () => {
    const fight = duel({ physDef: 70 });
    fight.move('Vex', 'stat.boost', { stat: 'physDef', points: 21 });
    fight.pass('Vex');
    expect(fight.attack('Knight', 'Vex', [69, 100, 5, 5])?.detail).toContain(
      'Damage 10 + 7 - 10 = 7',
    );
    expect(fight.conditions('Vex')).toEqual([]);
  });

  it("is bought only on one's own turn, and never for HP or MP", () => {
    const fight = duel();
    expect(fight.whyNot('Knight', 'stat.boost', { stat: 'evasion', points: 1 }).reason).toBe(
      'not_your_turn',
    );
    expect(fight.whyNot('Vex', 'stat.boost', { stat: 'hp', points: 1 }).message).toContain('stat');
    expect(fight.whyNot('Vex', 'stat.boost', { stat: 'evasion', points: 51 }).message).toBe(
      'Needs 102 mana; Vex has 100.',
    );
  });
});

describe('a Special action', () => {
  it('is a free check on Special that takes the turn', () => {
    const fight = duel({ special: 95 });
    const entry = fight.move('Vex', 'special.try', { what: 'Fly' }, [94]);
    expect(entry?.text).toBe('Fly: Vex succeeds at a Special action');
    expect([fight.mana('Vex'), fight.active]).toEqual([100, 'Knight']);
  });

  it('costs 5 to 30 mana if it is potent, whether or not it works', () => {
    const fight = duel({ special: 95 });
    expect(fight.whyNot('Vex', 'special.try', { mana: 4 }).message).toContain('5 to 30');
    expect(fight.whyNot('Vex', 'special.try', { mana: 31 }).message).toContain('5 to 30');
    fight.move('Vex', 'special.try', { mana: 30 }, [95]);
    expect(fight.mana('Vex')).toBe(70);
  });

  it('gives its effect only on a success', () => {
    const hex: CustomMove = {
      kind: 'action',
      name: 'Hex',
      cost: 5,
      effect: { name: 'Slow', rounds: 3 },
    };
    const fight = duel({ moves: [hex] });
    const use = { move: 'Hex', targets: [fight.id('Knight')] };
    fight.move('Vex', 'move.use', use, [100]);
    expect(fight.conditions('Knight')).toEqual([]);
    fight.pass('Knight');
    fight.move('Vex', 'move.use', use, [1]);
    expect(fight.conditions('Knight')).toEqual(['Slow']);
  });
});

describe('a summons', () => {
  it("costs at least a tenth of Special, and fights as its summoner's minion until the end", () => {
    const fight = duel({ special: 95, moves: [wolf] });
    fight.move('Vex', 'move.use', { move: 'Call' }, [1]);
    expect(fight.mana('Vex')).toBe(90);
    expect(fight.fighter('Wolf')).toMatchObject({
      side: 'Party',
      owner: fight.seatOf('Vex'),
      sheet: { minion: true },
    });
    fight.rule({ type: 'fight.end' });
    expect(() => fight.fighter('Wolf')).toThrow();
  });

  it('comes and goes as its check is amended', () => {
    const fight = duel({ special: 95, moves: [wolf] });
    const spend = { class: 'Job Others', slot: 'roll', of: fight.id('Vex') } as const;
    fight.move('Vex', 'move.use', { move: 'Call' }, [99]);
    expect(fight.order).toEqual(['Vex', 'Knight']);
    fight.amend('Vex', { ...spend, direction: 'lower' });
    expect(fight.order).toEqual(['Vex', 'Knight', 'Wolf']);
    fight.amend('Knight', { ...spend, direction: 'raise' });
    expect([fight.order, fight.active]).toEqual([['Vex', 'Knight'], 'Knight']);
  });
});

describe('a custom move', () => {
  const vote = (fight: ExampleFight) => Object.keys(fight.view().table.votes)[0];

  it("costs the GM's word, and is saved on the sheet", () => {
    const fight = duel();
    fight.tell('Vex', 'move.price', { move: lance, cost: 1 });
    expect(fight.fighter('Vex').sheet.moves).toEqual([]);
    fight.send(fight.host, { type: 'vote.cast', vote: vote(fight), ballot: 12 });

    fight.move('Vex', 'move.use', { move: 'Lance', targets: [fight.id('Knight')] }, [99]);
    expect(fight.mana('Vex')).toBe(88);
  });

  it.each([
    ['the most popular value', [10, 25, 25, 5], 25],
    ['the median on a tie, rounded up', [10, 15, 20, 30], 18],
  ])('costs %s, without a GM', (_, ballots, cost) => {
    const fight = new ExampleFight({ Vex: {}, Ilse: {}, Oda: {}, Pim: {} }, {}, { gm: false });
    fight.tell('Vex', 'move.price', { move: lance, cost: ballots[0] });
    for (const [place, seat] of [...fight.online].entries()) {
      if (vote(fight))
        fight.send(seat, { type: 'vote.cast', vote: vote(fight), ballot: ballots[place] });
    }
    expect(fight.fighter('Vex').sheet.moves).toEqual([{ ...lance, cost }]);
  });

  it('is never voted on again', () => {
    const fight = duel({ moves: [{ ...lance, cost: 7 }] });
    const again = { type: 'move.price', character: fight.id('Vex'), move: lance, cost: 1 };
    expect(fight.refusal(fight.seatOf('Vex'), again).message).toBe(
      'Lance is already priced, at 7 mana.',
    );
  });

  it('cannot be priced under the least for a Special attack', () => {
    const fight = duel({ special: 95 });
    const cheap = { type: 'move.price', character: fight.id('Vex'), move: wolf, cost: 9 };
    expect(fight.refusal(fight.host, cheap).message).toBe('Call costs at least 10 mana.');
  });

  it('meets the stats that it names', () => {
    const move: CustomMove = { ...lance, stat: 'special', avoid: 'resistance', defence: 'magDef' };
    const fight = duel({ moves: [move] }, { magDef: 10 });
    const entry = fight.move(
      'Vex',
      'move.use',
      { move: 'Lance', targets: [fight.id('Knight')] },
      [1, 60, 1, 1],
    );
    expect(entry?.detail?.slice(2)).toEqual([
      'Resistance 60, rolled 60: not under',
      'Damage 2 + 9 - 1 = 10',
    ]);
  });
});
