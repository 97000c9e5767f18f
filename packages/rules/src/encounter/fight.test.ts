import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { Ring, sheetOf } from './testing/ring.ts';

const duel = (setup?) => Ring.fight({ Ann: 2 }, { Bog: 1 }, setup);

it.each([
  [{ benched: false }, 'Should Bog join in?'],
  [{ side: 'Party', automatic: false }, 'Should Bog move to the side Party and be played by hand?'],
])('a vote on %j is put in plain words', (to, question) => {
  const ring = new Ring({ gm: false });
  ring.foe('Bog');
  const seat = ring.player('Ann');
  ring.table.send(seat, { type: 'combatants.set', characters: [ring.named('Bog').id], to });
  expect(Object.values(ring.table.view().table.votes)).toMatchObject([{ question }]);
});

describe('a side', () => {
  it('is the same one in any letter case', () => {
    const ring = new Ring();
    ring.player('Ann', 1, 'party');
    ring.foe('Bog', 1, { side: 'FOES' });
    ring.foe('Wolf', 1, { side: 'Wolves' });
    ring.foe('Cub');
    ring.on(['Cub'], 'combatants.set', { to: { side: 'wolves' } });
    const sides = ['Ann', 'Bog', 'Wolf', 'Cub'].map((name) => ring.named(name).side);
    expect(sides).toEqual(['Party', 'Foes', 'Wolves', 'Wolves']);
  });
});

describe('a fight', () => {
  it('needs two sides', () => {
    const ring = new Ring();
    ring.player('Ann');
    expect(ring.table.refusal(ring.table.host, { type: 'fight.start' }).reason).toBe(
      'too_few_sides',
    );
  });

  it('goes on until one of any number of sides is left', () => {
    const ring = new Ring();
    ['Red', 'Blue', 'Green'].forEach((name, place) => ring.player(name, 9 - place, name));
    ring.rule({ type: 'fight.start' });
    ring.hit('Red', 'Blue', 10);
    expect(ring.turn).toBe('1: Green');

    expect(ring.hit('Green', 'Red', 10)).toMatchObject([{ text: 'Victory: Green', mark: 'end' }]);
    expect(ring.table.actions(ring.table.host)).toEqual([]);
  });

  it('takes in a latecomer at once, and a player’s second character only by a ruling', () => {
    const ring = duel();
    const seat = ring.player('Cat');
    ring.table.send(seat, { type: 'combatant.join', sheet: sheetOf('Twin') });
    expect(ring.order).toContain('Cat');
    expect(ring.order).not.toContain('Twin');

    const enter = {
      type: 'combatants.set',
      characters: [ring.named('Twin').id],
      to: { benched: false },
    };
    expect(ring.table.refusal(seat, enter).reason).toBe('gm_only');
    ring.rule(enter);
    expect(ring.order).toContain('Twin');
  });

  it('has no winner if everybody falls at once', () => {
    const ring = duel();
    ring.on(['Ann', 'Bog'], 'health.damage', { amount: 10 });
    expect(ring.fight.outcome).toEqual({ winner: null });
  });

  it('ends by clearing away fallen foes and timed conditions, and nothing else', () => {
    const ring = Ring.fight({ Ann: 4, Cat: 3 }, { Bog: 2, Dun: 1 });
    ring.on(['Ann'], 'condition.add', { name: 'Dazed', rounds: 5 });
    ring.on(['Ann'], 'condition.add', { name: 'Cursed' });
    ring.on(['Cat', 'Bog'], 'health.damage', { amount: 10 });
    ring.rule({ type: 'fight.end' });

    const left = Object.values(ring.table.state.characters).map(({ name }) => name);
    expect(left).toEqual(['Ann', 'Cat', 'Dun']);
    expect(ring.named('Ann').conditions).toEqual([{ name: 'Cursed' }]);
  });

  it('leaves out whoever sits it out', () => {
    const ring = Ring.fight({ Ann: 3, Cat: 2 }, { Bog: 1 });
    ring.on(['Ann'], 'combatants.set', { to: { benched: true } });
    expect(ring.pass(3)).toEqual(['1: Cat', '1: Bog', '2: Cat']);
  });
});

describe('health', () => {
  it('stops at none and at the maximum', () => {
    const ring = Ring.fight({ Ann: 3, Cat: 2 }, { Bog: 1 });
    ring.on(['Ann'], 'health.damage', { amount: 99 });
    expect(ring.named('Ann')).toMatchObject({ lost: 10, down: true });
    ring.on(['Ann', 'Cat'], 'health.heal', { amount: 99 });
    expect([ring.named('Ann').lost, ring.named('Ann').down, ring.named('Cat').lost]).toEqual([
      0,
      undefined,
      0,
    ]);
  });

  it('changes once for somebody who is named twice', () => {
    const ring = duel();
    expect(ring.on(['Ann', 'Ann'], 'health.damage', { amount: 3 })[0].text).toBe(
      'Ann takes 3 damage',
    );
  });

  it('keeps wounds through an edit of the sheet, which wakes nobody', () => {
    const ring = Ring.fight({ Ann: 4, Cat: 3, Eve: 2 }, { Bog: 1 });
    ring.on(['Ann'], 'health.damage', { amount: 4 });
    ring.on(['Cat'], 'health.damage', { amount: 10 });
    for (const name of ['Ann', 'Cat']) {
      const edit = {
        type: 'sheet.edit',
        character: ring.named(name).id,
        sheet: sheetOf(name, 1, 30),
      };
      ring.rule(edit);
    }
    const { characters } = ring.table.view().game;
    expect(ring.ids('Ann', 'Cat').map((id) => characters[id].health)).toEqual([26, 0]);
  });
});

describe('a condition', () => {
  it('counts the present round as its first', () => {
    const ring = duel();
    ring.on(['Ann', 'Bog'], 'condition.add', { name: 'Dazed', rounds: 2 });
    ring.pass(3);
    expect(ring.named('Bog').conditions).toHaveLength(1);
    ring.pass();
    expect(ring.named('Bog').conditions).toEqual([]);
  });

  it('replaces one of the same name', () => {
    const ring = duel();
    ring.on(['Ann'], 'condition.add', { name: 'Dazed', rounds: 2 });
    ring.on(['Ann'], 'condition.add', { name: 'Dazed', rounds: 5 });
    expect(ring.named('Ann').conditions).toEqual([{ name: 'Dazed', through: 5 }]);
  });
});

describe('the roster', () => {
  it('numbers those of the same name', () => {
    const ring = new Ring();
    expect(ring.foe('Rat', 1, { count: 3 })[0].text).toBe('Rat, Rat 2 and Rat 3 join');
  });

  it('numbers the longest names within the limit', () => {
    const ring = new Ring();
    ring.foe('😀'.repeat(LIMITS.name / 2), 1, { count: 2 });
    expect(ring.named(`${'😀'.repeat(37)} 2`).foe).toBe(true);
  });

  it('refuses more characters than a table holds', () => {
    const ring = new Ring();
    ring.foe('Rat', 1, { count: LIMITS.characters });
    const more = { type: 'combatant.join', sheet: sheetOf('Ann') };
    expect(ring.table.refusal(ring.table.join('Ann'), more).reason).toBe('too_many_characters');
  });

  it('keeps rulings and the sheets of others from a player', () => {
    const ring = Ring.fight({ Ann: 3, Cat: 2 }, { Bog: 1 });
    const [ann, cat] = ring.ids('Ann', 'Cat');
    const commands = [
      { type: 'health.heal', characters: [ann], amount: 1 },
      { type: 'combatants.set', characters: [ann], to: { side: 'Foes' } },
      { type: 'combatants.remove', characters: [ann] },
      { type: 'sheet.edit', character: cat, sheet: sheetOf('Mouse') },
      { type: 'sheet.approve', character: ann },
      { type: 'fight.end' },
    ];
    for (const command of commands) {
      expect(ring.table.refusal(ring.seatOf('Ann'), command).reason).toBe('gm_only');
    }
  });

  it('undoes the blow before a player joined, who keeps a place in the order', () => {
    const ring = Ring.fight({ Ann: 3 }, { Bog: 1 });
    ring.hit('Ann', 'Bog', 3);
    ring.player('Cat', 2);

    ring.rule({ type: 'rewind.undo' });
    expect(ring.named('Bog').lost).toBe(0);
    expect([ring.turn, ring.order]).toEqual(['1: Ann', ['Ann', 'Cat', 'Bog']]);

    ring.rule({ type: 'rewind.redo' });
    expect(ring.named('Bog').lost).toBe(3);
  });

  it('keeps a newcomer’s rolled initiative through an undo', () => {
    const ring = Ring.fight({ Ann: 1 }, { Bog: 1 }, { houseRules: { rolled: true } }, [15, 5]);
    ring.hit('Ann', 'Bog', 3);
    const join = { type: 'combatant.join', sheet: sheetOf('Cat') };
    ring.table.send(ring.table.join('Cy'), join, { dice: [10] });

    ring.rule({ type: 'rewind.undo' });
    expect(ring.pass(4)).toEqual(['1: Ann', '1: Cat', '1: Bog', '2: Ann']);
  });

  it('leaves a newcomer who awaits approval on the bench through an undo', () => {
    const ring = new Ring({ houseRules: { approver: 'gm' } });
    ring.player('Ann', 2);
    ring.rule({ type: 'sheet.approve', character: ring.named('Ann').id });
    ring.foe('Bog');
    ring.rule({ type: 'fight.start' });
    ring.hit('Ann', 'Bog', 3);
    ring.player('Cat', 9);

    ring.rule({ type: 'rewind.undo' });
    expect(ring.pass(3)).toEqual(['1: Ann', '1: Bog', '2: Ann']);
  });
});

describe('approval', () => {
  it('by the GM comes before a fight, and again after an edit', () => {
    const ring = new Ring({ houseRules: { approver: 'gm' } });
    const seat = ring.player('Ann');
    const character = ring.named('Ann').id;
    ring.foe('Bog', 0);
    const refusal = () => ring.table.refusal(ring.table.host, { type: 'fight.start' }).message;

    expect(refusal()).toBe('Still to be approved: Ann.');
    ring.rule({ type: 'sheet.approve', character });
    ring.table.send(seat, { type: 'sheet.edit', character, sheet: sheetOf('Ann', 5) });
    expect(refusal()).toBe('Still to be approved: Ann.');
    ring.rule({ type: 'sheet.approve', character });
    ring.rule({ type: 'fight.start' });
    expect(ring.turn).toBe('1: Ann');
  });

  it('keeps a latecomer on the bench until it comes', () => {
    const ring = new Ring({ houseRules: { approver: 'gm' } });
    ring.foe('Bog', 3);
    ring.foe('Dun', 2, { side: 'Others' });
    ring.rule({ type: 'fight.start' });
    ring.player('Ann');
    expect(ring.order).toEqual(['Bog', 'Dun']);
    ring.rule({ type: 'sheet.approve', character: ring.named('Ann').id });
    expect(ring.order).toEqual(['Bog', 'Dun', 'Ann']);
  });

  it('by opponents takes every one of them, and no team-mate', () => {
    const ring = new Ring({ gm: false, houseRules: { approver: 'opponents' } });
    const [ann, cat, bob] = [
      ring.player('Ann', 3, 'Red'),
      ring.player('Cat', 2, 'Red'),
      ring.player('Bob', 1, 'Blue'),
    ];
    const accept = (name) => ({ type: 'sheet.accept', character: ring.named(name).id });

    expect(ring.table.refusal(cat, accept('Ann')).reason).toBe('opponent_only');
    ring.table.send(bob, accept('Ann'));
    ring.table.send(bob, accept('Cat'));
    ring.table.send(ann, accept('Bob'));
    expect(ring.table.refusal(ann, { type: 'fight.start' }).message).toMatch('Bob');
    ring.table.send(cat, accept('Bob'));
    ring.table.send(ann, { type: 'fight.start' });
    expect(ring.turn).toBe('1: Ann');
  });
});
