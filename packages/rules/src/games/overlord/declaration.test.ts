import { describe, expect, it } from 'vitest';
import { isSurelyLater, laterPlace } from './declaration.ts';
import { ExampleFight } from './testing/example-fight.ts';

function trio() {
  return new ExampleFight(
    { Vex: { evasion: 80, special: 40 }, Ilse: { evasion: 10, special: 60 } },
    { Knight: { evasion: 20, special: 5 } },
  ).start();
}

describe('a declaration', () => {
  it('starts as whichever of Evasion and Special is higher, and the highest acts first', () => {
    expect(trio().order).toEqual(['Vex', 'Ilse', 'Knight']);
  });

  it('changes the order from the next round, and then stays', () => {
    const fight = trio();
    fight.tell('Ilse', 'action.declare', { kind: 'physical' });
    expect(fight.order).toEqual(['Vex', 'Ilse', 'Knight']);

    fight.pass('Vex');
    expect(fight.attack('Ilse', 'Knight', [99], { stat: 'magAtk' })?.text).toBe(
      'Ilse misses Knight',
    );
    fight.pass('Knight', 'Vex', 'Knight', 'Ilse');
    expect(fight.order).toEqual(['Vex', 'Knight', 'Ilse']);
  });

  it('moves a turn down before the other kind of action, when its stat is lower', () => {
    const fight = trio();
    const entry = fight.attack('Vex', 'Knight', [], { stat: 'magAtk', reach: 'twice' });
    expect(entry?.text).toBe('Vex waits, to act later in the round');
    expect([fight.order, fight.active, fight.mana('Vex')]).toEqual([
      ['Ilse', 'Vex', 'Knight'],
      'Ilse',
      100,
    ]);

    fight.pass('Ilse');
    expect(fight.attack('Vex', 'Knight', [99], { stat: 'magAtk' })?.text).toBe('Vex misses Knight');
    fight.pass('Knight');
    expect(fight.order).toEqual(['Vex', 'Ilse', 'Knight']);
  });

  it('drops a turn to its later place before any target is chosen, and only once', () => {
    const fight = trio();
    const wait = { type: 'action.await', by: fight.id('Vex'), kind: 'other' };
    fight.send(fight.host, wait);
    expect([fight.order, fight.active]).toEqual([['Ilse', 'Vex', 'Knight'], 'Ilse']);

    fight.pass('Ilse');
    expect(fight.refusal(fight.host, wait).reason).toBe('last_in_order');
    expect(fight.attack('Vex', 'Knight', [99], { stat: 'magAtk' })?.text).toBe('Vex misses Knight');
  });

  it('lets the other kind go at once when nobody comes between', () => {
    const fight = trio();
    fight.pass('Vex', 'Ilse');
    expect(fight.attack('Knight', 'Vex', [99], { stat: 'magAtk' })?.text).toBe('Knight misses Vex');
  });

  it("is not another player's to change", () => {
    const fight = trio();
    const command = { type: 'action.declare', character: fight.id('Vex'), kind: 'other' };
    expect(fight.refusal(fight.seatOf('Ilse'), command).reason).toBe('not_your_character');
  });
});

it('rolls off a tie on a d100, once in an encounter', () => {
  const even = { evasion: 50, special: 0 };
  const fight = new ExampleFight({ Vex: even }, { Knight: even }).start([3, 97]);
  fight.pass('Knight', 'Vex', 'Knight', 'Vex');
  expect(fight.order).toEqual(['Knight', 'Vex']);
  expect(fight.feed().flatMap(({ rolls }) => rolls ?? [])).toHaveLength(2);
});

describe('what a player can tell of a spell that would act on 40', () => {
  function facing(open: number, veiled: number) {
    const fight = new ExampleFight(
      { Vex: { evasion: 80, special: 40 } },
      { Knight: { evasion: open, special: 0 } },
    );
    fight.addFoe('Shade', { evasion: veiled, special: 0 }, { veiled: true });
    const { game } = fight.start().view(fight.seatOf('Vex'));
    const vex = game.characters[fight.id('Vex')];
    const told = [laterPlace(game, vex, 'other'), isSurelyLater(game, vex, 'other')];
    return { fight, told };
  }

  it('is that it goes at once, when the veiled foe comes after somebody slower', () => {
    expect(facing(20, 10).told).toEqual([undefined, false]);
  });

  it('is that it waits, when somebody in plain sight is quicker', () => {
    expect(facing(60, 10).told).toEqual([40, true]);
  });

  it('is only that it may wait, on a tie', () => {
    expect(facing(40, 10).told).toEqual([40, false]);
  });

  it('is the same for a slow veiled foe as for a quick one, until it is cast', () => {
    const [slow, quick] = [facing(20, 30), facing(20, 60)];
    expect([slow.told, quick.told]).toEqual([
      [40, false],
      [40, false],
    ]);

    const cast = ({ fight }, dice) => fight.attack('Vex', 'Knight', dice, { stat: 'magAtk' })?.text;
    expect(cast(slow, [99])).toBe('Vex misses Knight');
    expect(cast(quick, [])).toContain('Vex waits');
  });
});
