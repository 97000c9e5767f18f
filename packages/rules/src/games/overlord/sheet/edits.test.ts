import { expect, it } from 'vitest';
import { ExampleFight } from '../testing/example-fight.ts';

const FROST = { kind: 'attack', name: 'Frost', stat: 'magAtk', cost: 20 };

function edit(fight, name, change, base = fight.fighter(name).sheet) {
  return { type: 'sheet.edit', character: fight.id(name), sheet: { ...base, ...change }, base };
}

it('keeps a move that was priced while the sheet was open', () => {
  const fight = new ExampleFight({ Vex: {} }, {});
  const stale = edit(fight, 'Vex', { epithet: 'The Pale' });
  fight.rule({ type: 'move.price', character: fight.id('Vex'), move: FROST, cost: 20 });
  fight.send(fight.seatOf('Vex'), stale);

  expect(fight.fighter('Vex').sheet).toMatchObject({ epithet: 'The Pale', moves: [FROST] });
});

it('asks the GM before a player raises her HP in a fight, and not between fights', () => {
  const fight = new ExampleFight({ Vex: {} }, { Imp: {} });
  const raise = (hp) => edit(fight, 'Vex', { stats: { ...fight.fighter('Vex').sheet.stats, hp } });

  const [free] = fight.send(fight.seatOf('Vex'), raise(95));
  const [asked] = fight.start().send(fight.seatOf('Vex'), raise(900));

  expect(free.text).toBe("Vex's sheet is changed. HP: 90 → 95");
  expect(asked.detail).toEqual(['HP: 95 → 900']);
  expect(fight.vitality('Vex')).toBe(105);
});

it('tells only the GM what changed on a foe whose numbers are secret', () => {
  const fight = new ExampleFight({ Vex: {} }, { Imp: {} });
  const before = fight.feed(fight.seatOf('Vex'));
  const [entry] = fight.rule(edit(fight, 'Imp', { karma: -500 }));

  expect(entry).toMatchObject({ text: "Imp's sheet is changed. Karma: 0 → -500", secret: true });
  expect(fight.feed(fight.seatOf('Vex'))).toEqual(before);
});
