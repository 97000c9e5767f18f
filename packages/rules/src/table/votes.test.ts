import { describe, expect, it } from 'vitest';
import { raceDay } from '../testing/race-day.ts';

const SPRINT = { type: 'rules.change', rules: { length: 6 } };

function voting(setup) {
  const day = raceDay({ gm: false, ...setup });
  const open = () => Object.keys(day.table.view().table.votes);
  const cast = (seat, ballot) =>
    day.table.send(seat, { type: 'vote.cast', vote: open()[0], ballot });
  const headStart = (paces) => ({ type: 'runner.advance', character: day.hare, paces });
  const distance = () => day.table.state.characters[day.hare].distance;
  return { ...day, open, cast, headStart, distance };
}

describe('without a GM', () => {
  it('carries a ruling once most of those present agree', () => {
    const { table, mara, theo, cast, open } = voting();
    table.send(mara, SPRINT);
    expect(table.state.rules.length).toBe(20);

    expect(cast(theo, true).map(({ text }) => text)).toEqual([
      '“Play with Length: 6?” The table says yes.',
      'House rules changed. Length: 6.',
    ]);
    expect(table.state.rules.length).toBe(6);
    expect(open()).toEqual([]);
  });

  it('says what a house rule is now, and what it means', () => {
    const { table, mara } = voting();
    const [asked] = table.send(mara, SPRINT);
    const [vote] = Object.values(table.view().table.votes);

    expect(vote.detail).toEqual(['Length (now 20): Paces to the line.']);
    expect(asked.detail).toEqual(vote.detail);
  });

  it('drops a ruling on a tie', () => {
    const { table, host, mara, theo, cast, open } = voting();
    table.online.delete(host);
    table.send(mara, SPRINT);
    cast(theo, false);

    expect(open()).toEqual([]);
    expect(table.state.rules.length).toBe(20);
  });

  it('needs no vote from somebody who is alone, except in play by post', () => {
    for (const [timed, length] of [
      [true, 6],
      [false, 20],
    ]) {
      const { table, mara } = voting({ timed });
      table.online.clear();
      table.send(mara, SPRINT);
      expect(table.state.rules.length).toBe(length);
    }
  });

  it('counts only the ballots cast when time runs out', () => {
    const { table, mara } = voting();
    table.send(mara, SPRINT);
    table.lapse();

    expect(table.state.rules.length).toBe(6);
  });

  it.each([
    ['the most popular amount', [9, 2, 2], 2],
    ['the median on a tie', [9, 2, 4], 4],
    ['the median rounded up', [2, 5], 4],
  ])('takes %s', (_, [proposed, ...others], chosen) => {
    const { table, host, mara, theo, cast, headStart, distance } = voting();
    if (others.length === 1) table.online.delete(host);

    table.send(mara, headStart(proposed));
    others.forEach((ballot, index) => cast([theo, host][index], ballot));

    expect(distance()).toBe(chosen);
  });

  it('turns an amount down once half say no', () => {
    const { table, host, mara, theo, cast, open, headStart, distance } = voting();
    table.join('Ilse');
    table.send(mara, headStart(9));
    cast(theo, false);
    expect(open()).toHaveLength(1);

    expect(cast(host, false)[0].text).toMatch(/The table says no/);
    expect([open(), distance()]).toEqual([[], 0]);
  });

  it('takes an amount from those in favour, if they are more than half', () => {
    const { table, host, mara, theo, cast, headStart, distance } = voting();
    table.send(mara, headStart(9));
    cast(theo, false);
    cast(host, 5);

    expect(distance()).toBe(7);
  });

  it('turns an amount down on a tie, when time runs out', () => {
    const { table, mara, theo, cast, open, headStart, distance } = voting();
    table.send(mara, headStart(9));
    cast(theo, false);
    table.lapse();

    expect([open(), distance()]).toEqual([[], 0]);
  });

  it('refuses a ballot of the wrong kind, a repeat, and a vote on the impossible', () => {
    const { table, mara, theo, open, headStart } = voting();
    table.send(mara, headStart(3));
    const [vote] = open();

    expect(table.refusal(theo, { type: 'vote.cast', vote, ballot: 11 }).message).toMatch(/1 to 10/);
    expect(table.refusal(theo, headStart(3)).reason).toBe('already_asked');
    expect(table.refusal(theo, { ...headStart(3), character: 'ghost' }).reason).toBe(
      'no_such_character',
    );
    expect(table.refusal(theo, { type: 'vote.withdraw', vote }).reason).toBe('not_your_vote');

    table.send(mara, { type: 'vote.withdraw', vote });
    expect(open()).toEqual([]);
  });

  it('says so when play has overtaken a vote', () => {
    const { table, mara, theo, hare, cast } = voting();
    table.send(mara, SPRINT);
    table.send(mara, { type: 'runner.run', by: hare });

    expect(cast(theo, true)[0].text).toMatch(/yes, but too late: House rules change between/);
    expect(table.state.rules.length).toBe(20);
  });
});

describe('with a GM', () => {
  it('refuses a player’s ruling', () => {
    const { table, mara } = voting({ gm: true });
    expect(table.refusal(mara, SPRINT).reason).toBe('gm_only');
  });

  it('passes a request to the GM alone, who may name another amount', () => {
    const { table, host, mara, theo, open, cast, headStart, distance } = voting({ gm: true });
    table.send(mara, headStart(9));

    expect(table.refusal(theo, { type: 'vote.cast', vote: open()[0], ballot: 9 }).reason).toBe(
      'gm_only',
    );
    expect(table.clocks().filter(({ vote }) => vote)).toEqual([]);

    cast(host, 2);
    expect(distance()).toBe(2);
  });

  it('lets the GM turn down a request for an amount', () => {
    const { table, host, mara, open, cast, headStart, distance } = voting({ gm: true });
    table.send(mara, headStart(9));
    cast(host, false);

    expect([open(), distance()]).toEqual([[], 0]);
  });
});

describe('when the seats change', () => {
  it('counts again without a seat that is removed', () => {
    const { table, host, mara, theo, cast, open } = voting();
    const ilse = table.join('Ilse');
    table.send(mara, SPRINT);
    cast(theo, true);
    expect(open()).toHaveLength(1);

    const told = table.send(host, { type: 'seat.remove', seat: ilse }).map(({ text }) => text);
    expect(told).toContain('“Play with Length: 6?” The table says yes.');
    expect([open(), table.state.rules.length]).toEqual([[], 6]);
  });

  it('settles an amount that waited only for the removed seat', () => {
    const { table, host, mara, theo, cast, headStart, distance } = voting({ timed: false });
    table.send(mara, headStart(4));
    cast(host, 4);
    table.send(host, { type: 'seat.remove', seat: theo });

    expect(distance()).toBe(4);
  });

  it.each([true, false])('drops what a removed seat had asked (GM: %s)', (gm) => {
    const { table, host, mara, open, headStart, distance } = voting({ gm });
    table.send(mara, headStart(9));

    const told = table.send(host, { type: 'seat.remove', seat: mara });
    expect(told.at(-1).text).toMatch(/Dropped: whoever asked has left/);
    expect([open(), distance()]).toEqual([[], 0]);
  });

  it('drops a vote to make a removed seat the GM', () => {
    const { table, host, theo, open } = voting();
    table.join('Ilse');
    table.send(host, { type: 'seat.promote', seat: theo, gm: true });
    table.send(host, { type: 'seat.remove', seat: theo });

    expect(open()).toEqual([]);
  });

  it('passes open votes to a new GM, and to whoever is a GM after that', () => {
    const { table, host, mara, theo, open, cast } = voting();
    const sprint = () => Object.values(table.view().table.votes)[0];
    table.send(mara, SPRINT);
    table.send(host, { type: 'seat.promote', seat: mara, gm: true });
    table.send(theo, { type: 'vote.cast', vote: open()[1], ballot: true });
    expect([sprint().voters, sprint().ballots]).toEqual([[mara], {}]);

    table.send(mara, { type: 'seat.promote', seat: theo, gm: true });
    expect(sprint().voters).toEqual([mara, theo]);
    table.send(mara, { type: 'seat.promote', seat: theo, gm: false });
    expect(sprint().voters).toEqual([mara]);

    cast(mara, true);
    expect(table.state.rules.length).toBe(6);
  });

  it('asks every seat once play is by post, and those present once it is live', () => {
    const { table, host, mara, theo, open } = voting();
    const voters = () => Object.values(table.view().table.votes)[0].voters;
    const setPace = (timed) => {
      table.send(mara, { type: 'table.agree', timed });
      table.send(theo, { type: 'vote.cast', vote: open()[1], ballot: true });
    };
    table.online.delete(host);
    table.send(mara, SPRINT);

    setPace(false);
    expect(voters()).toEqual([host, mara, theo]);
    setPace(true);
    expect(voters()).toEqual([mara, theo]);
  });

  it('rewinds first and once, if a removal carries several votes', () => {
    const { table, host, mara, theo, hare, open, headStart, distance } = voting();
    const ilse = table.join('Ilse');
    const run = (face) => table.send(mara, { type: 'runner.run', by: hare }, { dice: [face] })[0];
    const [first] = [run(1), run(2)];
    table.send(mara, headStart(5));
    table.send(mara, { type: 'rewind.undo' });
    table.send(mara, { type: 'rewind.to', entry: first.id });
    const [amount, ...undos] = open();
    for (const seat of [host, theo])
      table.send(seat, { type: 'vote.cast', vote: amount, ballot: 5 });
    for (const vote of undos) table.send(theo, { type: 'vote.cast', vote, ballot: true });

    table.send(host, { type: 'seat.remove', seat: ilse });
    expect([distance(), open()]).toEqual([1 + 5, [undos[1]]]);

    table.online.clear();
    table.send(mara, { type: 'rewind.undo' });
    expect(distance()).toBe(3);
  });
});
