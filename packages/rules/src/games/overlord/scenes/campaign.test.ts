import { describe, expect, it } from 'vitest';
import { ExampleFight } from '../testing/example-fight.ts';
import { leftToSpend } from './growth.ts';

describe('an award of levels', () => {
  function awarded(amount, rules) {
    const vex = { jobClasses: [{ name: 'Duellist', level: 5 }], level: 100 };
    const table = new ExampleFight({ Vex: vex, Ilse: {} }, {}, rules);
    const award = { type: 'levels.award', characters: [table.id('Vex')], amount };
    return { table, award, entries: table.send(table.host, award) };
  }
  const left = (table) => leftToSpend(table.view().game.characters[table.id('Vex')]);

  function train(table, level) {
    const { id, sheet } = table.fighter('Vex');
    const edited = { ...sheet, jobClasses: [{ name: 'Duellist', level }] };
    return table.send(table.seatOf('Vex'), { type: 'sheet.edit', character: id, sheet: edited });
  }

  it('is spent on the sheet, and the feed says on what', () => {
    const { table, entries } = awarded(3);
    expect(entries).toMatchObject([{ text: '3 levels for Vex', milestone: 'reward' }]);
    expect(left(table).levels).toBe(3);

    expect(train(table, 7).at(-1)).toMatchObject({
      text: 'Vex reaches level 102, with Duellist 7',
      milestone: 'reward',
    });
    expect(left(table).levels).toBe(1);
    train(table, 12);
    expect(left(table).levels).toBe(0);

    table.send(table.host, { type: 'rewind.undo' });
    expect(left(table).levels).toBe(1);
  });

  it('brings six stat points for each', () => {
    const table = new ExampleFight({ Vex: { hp: 20 } }, {});
    expect(left(table)).toEqual({ levels: 0, points: 0 });
    table.rule({ type: 'levels.award', characters: [table.id('Vex')], amount: 2 });
    expect(left(table)).toEqual({ levels: 2, points: 12 });
  });

  it('can be taken back only while it is unspent', () => {
    const { table, award } = awarded(2);
    train(table, 6);
    expect(table.refusal(table.host, { ...award, amount: -2 }).reason).toBe('too_few_points');
    expect(table.rule({ ...award, amount: -1 })[0].text).toBe('1 level taken back from Vex');
  });

  it('is a vote on the number, where there is no GM', () => {
    const { table } = awarded(2, { gm: false });
    const [vote] = Object.values(table.view().table.votes);
    expect(vote.question).toBe('How many levels for Vex?');
    table.send(table.seatOf('Ilse'), { type: 'vote.cast', vote: vote.id, ballot: 2 });
    expect(left(table).levels).toBe(2);
  });

  it('is a secret for a foe whose numbers are', () => {
    const table = new ExampleFight({ Vex: {} }, { Knight: {} });
    const before = table.bytes(table.seatOf('Vex'));
    table.rule({ type: 'levels.award', characters: [table.id('Knight')], amount: 4 });
    expect(table.bytes(table.seatOf('Vex'))).toBe(before);
  });
});

describe('a check that is called for', () => {
  function called(challenge) {
    const table = new ExampleFight({ Vex: { resistance: 60 }, Ilse: { physAtk: 30 } }, {});
    const [entry] = table.rule({ type: 'check.set', challenge });
    const answer = (name, stat) => ({ type: 'check.answer', character: table.id(name), stat });
    return { table, entry, answer };
  }

  it('gives each character one try on its terms', () => {
    const { table, entry, answer } = called({ task: 'Wake', stat: 'resistance', difficulty: 20 });
    const vex = table.seatOf('Vex');
    expect(entry.text).toBe('A check is called for, on Resistance (Hard): Wake');
    expect(table.refusal(vex, answer('Vex', 'special')).reason).toBe('wrong_stat');
    expect(table.refusal(vex, answer('Ilse')).reason).toBe('not_your_character');

    const [rolled] = table.send(vex, answer('Vex'), { dice: [40] });
    expect(rolled.text).toBe('Wake: Vex fails a Resistance check (Hard)');
    expect(table.refusal(vex, answer('Vex')).reason).toBe('check_answered');
    expect(table.view(vex).game.challenge.answered).toEqual([table.id('Vex')]);

    table.send(table.host, { type: 'rewind.undo' });
    expect(table.view(vex).game.challenge.answered).toEqual([]);
  });

  it('leaves the stat to the player if it names none, muted or not', () => {
    const { table, answer } = called({ task: 'Get in' });
    const seat = table.seatOf('Ilse');
    table.send(table.host, { type: 'seat.mute', seat, muted: true });
    const [rolled] = table.send(seat, answer('Ilse', 'physAtk'), { dice: [29] });
    expect(rolled.text).toBe('Get in: Ilse succeeds at a Phys Atk check (Challenging)');
  });

  it.each([{ type: 'check.set', challenge: null }, { type: 'scene.begin' }])(
    'ends with $type',
    (command) => {
      const { table, answer } = called({});
      table.rule(command);
      expect(table.refusal(table.seatOf('Vex'), answer('Vex')).reason).toBe('no_check_called');
    },
  );
});
