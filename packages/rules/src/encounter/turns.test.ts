import { describe, expect, it } from 'vitest';
import { Ring } from './testing/ring.ts';

const four = (setup?) => Ring.fight({ Ann: 40, Cat: 20 }, { Bog: 30, Dun: 10 }, setup);
const ROLLED = { houseRules: { rolled: true } };

describe('the order', () => {
  it('gives everybody one turn a round, the highest first', () => {
    expect(four().pass(5)).toEqual(['1: Ann', '1: Bog', '1: Cat', '1: Dun', '2: Ann']);
  });

  it('takes a changed score from the next round', () => {
    const ring = four();
    const sheet = { name: 'Dun', speed: 99, health: 10 };
    ring.rule({ type: 'sheet.edit', character: ring.named('Dun').id, sheet });
    expect(ring.pass(5)).toEqual(['1: Ann', '1: Bog', '1: Cat', '1: Dun', '2: Dun']);
  });

  it('rolls initiative once a fight, and a tie again until it breaks', () => {
    const ring = Ring.fight({ Ann: 0 }, { Bog: 0 }, ROLLED, [7, 7, 50, 50, 10, 90]);
    expect(ring.pass(4)).toEqual(['1: Bog', '1: Ann', '2: Bog', '2: Ann']);
    expect(ring.table.feed().flatMap(({ rolls }) => rolls ?? [])).toHaveLength(6);
  });

  it('refuses a move out of turn, and says whose it is', () => {
    const ring = four();
    const refusal = ring.table.refusal(ring.seatOf('Cat'), {
      type: 'turn.end',
      by: ring.named('Cat').id,
    });
    expect(refusal.message).toBe("It is Ann's turn, not Cat's.");
  });

  it('moves a turn down for one round', () => {
    const ring = four();
    ring.rule({ type: 'delay', by: ring.named('Ann').id, score: 15 });
    expect(ring.pass(5)).toEqual(['1: Bog', '1: Cat', '1: Ann', '1: Dun', '2: Ann']);
  });
});

describe('leaving and falling', () => {
  it('gives the turn to the next when the acting combatant is removed', () => {
    const ring = four();
    ring.pass();
    ring.on(['Bog'], 'combatants.remove');
    expect(ring.pass(3)).toEqual(['1: Cat', '1: Dun', '2: Ann']);
  });

  it('goes up one round when the one removed was the last', () => {
    const ring = four();
    ring.pass(3);
    ring.on(['Dun'], 'combatants.remove');
    expect(ring.turn).toBe('2: Ann');
  });

  it('keeps the turn where it is when somebody later or earlier falls', () => {
    const ring = four();
    ring.pass();
    ring.on(['Ann', 'Dun'], 'health.damage', { amount: 10 });
    expect(ring.pass(3)).toEqual(['1: Bog', '1: Cat', '2: Bog']);
  });

  it('moves on when the acting combatant falls', () => {
    const ring = four();
    ring.on(['Ann'], 'health.damage', { amount: 10 });
    expect(ring.turn).toBe('1: Bog');
  });

  it('gives a turn to one who is healed before their place comes', () => {
    const ring = four();
    ring.hit('Ann', 'Dun', 10);
    ring.on(['Dun'], 'health.heal', { amount: 1 });
    expect(ring.pass(3)).toEqual(['1: Bog', '1: Cat', '1: Dun']);
  });
});

describe('reinforcements', () => {
  it('act this round if their place is still to come, and otherwise the next', () => {
    const ring = four();
    ring.pass();
    ring.foe('Early', 99);
    ring.foe('Late', 15);
    expect(ring.pass(5)).toEqual(['1: Bog', '1: Cat', '1: Late', '1: Dun', '2: Early']);
  });

  it('leave two who are tied in their order, after a restart too, and nobody acts twice', () => {
    const ring = Ring.fight({ Ann: 20 }, { Bog: 20 }, {}, [30, 60]);
    ring.pass();
    ring.foe('Cur', 20, {}, { dice: [45] });
    ring.table.reload();
    expect(ring.pass(4)).toEqual(['1: Ann', '2: Bog', '2: Cur', '2: Ann']);
  });
});

describe('reordering', () => {
  const reorder = (ring, ...names) =>
    ring.rule({ type: 'turn.reorder', order: ring.ids(...names) });

  it('still gives everybody exactly one turn', () => {
    const ring = four();
    ring.pass(2);
    reorder(ring, 'Dun', 'Cat', 'Bog', 'Ann');
    expect(ring.pass(3)).toEqual(['1: Dun', '1: Cat', '2: Ann']);
  });

  it('holds for the rest of a fight whose initiative is rolled', () => {
    const ring = Ring.fight({ Ann: 0, Cat: 0 }, { Bog: 0 }, ROLLED, [20, 10, 15]);
    ring.pass();
    reorder(ring, 'Cat', 'Bog', 'Ann');
    expect(ring.pass(5)).toEqual(['1: Cat', '1: Bog', '2: Cat', '2: Bog', '2: Ann']);
  });

  it('ranks reinforcements on the same scale afterwards', () => {
    const ring = Ring.fight({ Ann: 0, Cat: 0 }, { Bog: 0 }, ROLLED, [20, 10, 15]);
    reorder(ring, 'Cat', 'Bog', 'Ann');
    ring.foe('Dun', 0, {}, { dice: [12] });
    expect(ring.order).toEqual(['Cat', 'Bog', 'Dun', 'Ann']);
  });

  it('refuses an order that leaves somebody out', () => {
    const ring = four();
    const order = ring.ids('Ann', 'Ann', 'Bog', 'Cat');
    expect(ring.table.refusal(ring.table.host, { type: 'turn.reorder', order }).reason).toBe(
      'order_outdated',
    );
  });
});

describe('ending a turn twice', () => {
  it('advances once, when the player and the GM both press', () => {
    const ring = four();
    const { command } = ring.table.actions(ring.seatOf('Ann')).at(-1);
    const skip = { type: 'turn.skip', character: ring.named('Ann').id, round: 1 };

    ring.table.send(ring.seatOf('Ann'), command);
    expect(ring.table.refusal(ring.seatOf('Ann'), command).reason).toBe('move_too_late');
    expect(ring.table.refusal(ring.table.host, command).reason).toBe('move_too_late');
    expect(ring.table.refusal(ring.table.host, skip).reason).toBe('turn_over');
    expect(ring.turn).toBe('1: Bog');
  });
});

describe('an amendment', () => {
  it('gives back the turn that a knockout took', () => {
    const ring = four();
    ring.hit('Ann', 'Bog', 10);
    expect(ring.turn).toBe('1: Cat');
    ring.amend('Ann', 'Bog', 3);
    expect(ring.turn).toBe('1: Bog');
  });

  it('takes back a new round, with its scale and the conditions that ran out', () => {
    const ring = four();
    ring.on(['Ann'], 'condition.add', { name: 'Dazed', rounds: 1 });
    ring.pass(2);
    ring.hit('Cat', 'Dun', 10);
    expect([ring.turn, ring.fight.scale, ring.named('Ann').conditions]).toEqual(['2: Ann', 3, []]);

    ring.amend('Cat', 'Dun', 0);
    expect([ring.turn, ring.fight.scale]).toEqual(['1: Dun', 4]);
    expect(ring.named('Ann').conditions).toEqual([{ name: 'Dazed', through: 1 }]);
  });

  it('takes back a victory, and can bring it again', () => {
    const ring = Ring.fight({ Ann: 2 }, { Bog: 1 });
    ring.hit('Ann', 'Bog', 10);
    ring.amend('Ann', 'Bog', 9);
    expect([ring.turn, ring.fight.outcome]).toEqual(['1: Bog', undefined]);
    ring.amend('Ann', 'Bog', 10);
    expect(ring.fight.outcome).toEqual({ winner: 'Party' });
  });

  it('skips whoever it knocks out', () => {
    const ring = four();
    ring.hit('Ann', 'Bog', 3);
    ring.amend('Ann', 'Bog', 10);
    expect(ring.turn).toBe('1: Cat');
  });

  it('keeps the place of one who came out of hiding at the knockout', () => {
    const ring = Ring.fight({ Ann: 9 }, { Bog: 5 });
    ring.foe('Lurker', 1, { hidden: true });
    ring.hit('Ann', 'Bog', 10);
    ring.amend('Ann', 'Bog', 0);
    expect(ring.pass(3)).toEqual(['1: Bog', '1: Lurker', '2: Ann']);
  });
});

it('undoes the end of a round, with its durations', () => {
  const ring = Ring.fight({ Ann: 2 }, { Bog: 1 });
  ring.on(['Ann'], 'condition.add', { name: 'Dazed', rounds: 1 });
  ring.pass();
  const before = ring.table.state;
  ring.pass();
  ring.rule({ type: 'rewind.undo' });
  expect(ring.fight).toEqual(before.fight);
  expect(ring.named('Ann').conditions).toEqual([{ name: 'Dazed', through: 1 }]);
});
