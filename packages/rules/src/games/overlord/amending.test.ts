import { describe, expect, it } from 'vitest';
import { chaptersOf, totalsOf } from '../../record/index.ts';
import { ExampleFight } from './testing/example-fight.ts';

const shielder = {
  hp: 0,
  evasion: 0,
  special: 0,
  jobClasses: [{ name: 'Shielder', level: 10, knack: 'guarding' }],
  jobOthers: 30,
};
const miss = { class: 'Shielder', fits: true, slot: 'attackRoll', direction: 'raise' };

/** The Knight has dealt 20 to Vex, who had 10, and whose player is away. */
function felled(allies = {}) {
  const fight = new ExampleFight({ Vex: shielder, ...allies }, { Knight: {} }).start();
  fight.online.clear();
  if (fight.active !== 'Knight') fight.pass(fight.active);
  fight.attack('Knight', 'Vex', [60, 10, 10]);
  return fight;
}

const standingMarks = (fight) =>
  fight.feed().flatMap(({ mark, voided, amended }) => (mark && !voided && !amended ? mark : []));

describe('a knockout that a class takes back', () => {
  it('takes its fall and its victory out of the record', () => {
    const fight = felled();
    expect(standingMarks(fight)).toEqual(['start', 'round', 'fall', 'end']);

    expect(fight.amend('Vex', miss)).toMatchObject({ revises: true, rewinds: true });
    expect(standingMarks(fight)).toEqual(['start', 'round']);
    expect(chaptersOf(fight.feed()).map(({ ending }) => ending)).toEqual([undefined]);
  });

  it('takes out the round that it had begun', () => {
    const fight = felled({ Ilse: { special: 200, jobOthers: 0 } });
    fight.amend('Vex', miss);

    const rounds = fight.feed().filter(({ mark }) => mark === 'round');
    expect(rounds.map(({ text, voided }) => [text, voided])).toEqual([
      ['Round 1', undefined],
      ['Round 2', true],
    ]);
  });

  it('stands again once the amendment is undone, and not after a redo', () => {
    const fight = felled();
    fight.amend('Vex', miss);
    fight.rule({ type: 'rewind.undo' });
    expect(standingMarks(fight)).toEqual(['start', 'round', 'fall', 'end']);

    fight.rule({ type: 'rewind.redo' });
    expect(standingMarks(fight)).toEqual(['start', 'round']);
  });

  it('gives back just what it took', () => {
    const fight = felled();
    const vex = fight.id('Vex');
    fight.amend('Vex', miss);

    expect(fight.feed().flatMap(({ impacts }) => impacts?.[vex] ?? [])).toEqual([-10, 10]);
    expect(totalsOf(fight.feed()).get(vex)?.taken).toBe(0);
  });
});

it('shows only the GM how much of a blow a banded foe had room for', () => {
  const fight = new ExampleFight({ Vex: {} }, { Knight: shielder }).start();
  const knight = fight.id('Knight');
  fight.online.clear();

  expect(fight.attack('Vex', 'Knight', [60, 10, 10])?.impacts).toEqual({ [knight]: -20 });
  expect(fight.commits.at(-1)?.gm.entries[0]?.impacts).toEqual({ [knight]: -10 });
  fight.amend('Knight', miss);

  const impacts = (seat) => fight.feed(seat).flatMap((entry) => entry.impacts?.[knight] ?? []);
  expect(impacts(fight.host)).toEqual([-10, 10]);
  expect(impacts(fight.seatOf('Vex'))).toEqual([-20, 20]);
});

it('says what a ruling healed, but for a foe whose numbers are secret', () => {
  const fight = new ExampleFight({ Vex: {}, Ilse: {} }, { Knight: {} });
  const [vex, ilse, knight] = ['Vex', 'Ilse', 'Knight'].map((name) => fight.id(name));
  fight.rule({ type: 'health.damage', characters: [vex, knight], amount: 5 });
  const [told] = fight.rule({ type: 'health.heal', characters: [vex, ilse, knight], amount: 50 });

  expect(told).toMatchObject({
    text: 'Vex and Knight are healed for 5. Ilse is already at full health',
    impacts: { [vex]: 5, [ilse]: 0, [knight]: 5 },
  });
  expect(fight.feed().at(-1)).toMatchObject({
    text: 'Vex is healed for 5. Ilse is already at full health. Knight is healed for up to 50',
    impacts: { [vex]: 5, [ilse]: 0, [knight]: 50 },
  });
});
