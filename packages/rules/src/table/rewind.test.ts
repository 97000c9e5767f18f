import { describe, expect, it } from 'vitest';
import { TestTable } from '../testing/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { race } from '../testing/race.ts';

const UNDO = { type: 'rewind.undo' };
const REDO = { type: 'rewind.redo' };

function afterThreeRuns() {
  const day = raceDay();
  const run = (face) =>
    day.table.send(day.mara, { type: 'runner.run', by: day.hare }, { dice: [face] })[0];
  const distance = () => day.table.state.characters[day.hare].distance;
  const struckOut = () =>
    day.table
      .feed()
      .filter(({ voided }) => voided)
      .map(({ text }) => text);
  return { ...day, run, distance, struckOut, entries: [run(1), run(2), run(3)] };
}

it('takes moves back one at a time, and restores them in order', () => {
  const { table, host, distance } = afterThreeRuns();
  const distances = [UNDO, UNDO, REDO, UNDO, REDO, REDO].map((command) => {
    table.send(host, command);
    return distance();
  });

  expect(distances).toEqual([3, 1, 3, 1, 3, 6]);
  expect(table.refusal(host, REDO).reason).toBe('nothing_to_redo');
});

it('keeps a voided roll in the feed, struck out, until it is restored', () => {
  const { table, host, struckOut } = afterThreeRuns();

  table.send(host, UNDO);
  expect(struckOut()).toEqual(['Hare reaches 6.']);
  expect(table.feed().at(-1)).toMatchObject({ text: 'GM took back the last move.', revises: true });

  table.send(host, REDO);
  expect(struckOut()).toEqual([]);
});

it('goes back to before any entry, and leaves the chat alone', () => {
  const { table, host, theo, entries, distance, struckOut } = afterThreeRuns();
  table.send(theo, { type: 'chat.say', text: 'Too fast' });

  table.send(host, { type: 'rewind.to', entry: entries[1].id });

  expect(distance()).toBe(1);
  expect(struckOut()).toEqual(['Hare reaches 3.', 'Hare reaches 6.']);
  expect(table.refusal(host, { type: 'rewind.to', entry: entries[2].id }).reason).toBe(
    'already_undone',
  );
  expect(table.refusal(host, { type: 'rewind.to', entry: 'unknown' }).reason).toBe('no_such_entry');
});

it('has nothing to redo once play has gone another way', () => {
  const { table, host, run, struckOut } = afterThreeRuns();
  table.send(host, UNDO);
  run(6);

  expect(table.view(host).canRedo).toBe(false);
  table.send(host, UNDO);
  expect(struckOut()).toEqual(['Hare reaches 6.', 'Hare reaches 9.']);
});

it('never winds the dice back', () => {
  const { table, host, run } = afterThreeRuns();
  table.send(host, UNDO);

  expect(run(3).rolls[0].n).toBe(3);
});

it('keeps a player’s character who joined since, but not the GM’s', () => {
  const { table, host, theo, entries, enter } = afterThreeRuns();
  const tortoise = enter(theo, 'Tortoise');
  const fox = enter(host, 'Fox');
  table.send(theo, { type: 'runner.run', by: tortoise });

  table.send(host, { type: 'rewind.to', entry: entries[0].id });

  expect(table.state.characters[tortoise]).toMatchObject({ owner: theo, distance: 0 });
  expect(table.state.characters[fox]).toBeUndefined();
});

it('does not give a character back to a seat that was removed', () => {
  const { table, host, mara, hare } = afterThreeRuns();
  table.send(host, { type: 'seat.remove', seat: mara });
  table.send(host, UNDO);

  expect(table.state.characters[hare].owner).toBeNull();
});

it('stops the clocks until the next move, and then gives them new ids', () => {
  const { table, host, run } = afterThreeRuns();
  const [before] = table.clocks();
  run(1);

  table.send(host, UNDO);
  expect(table.clocks()).toEqual([]);

  run(1);
  expect(table.clocks()).toHaveLength(1);
  expect(table.clocks()[0].id).not.toBe(before.id);
});

it('is the GM’s call, and cannot take back the opening of a demo', () => {
  const { table, mara } = afterThreeRuns();
  expect(table.refusal(mara, UNDO).reason).toBe('gm_only');
  expect(table.view(mara).canUndo).toBe(false);

  const demo = new TestTable(race, { opening: 'demo' });
  expect(demo.refusal(demo.host, UNDO).reason).toBe('nothing_to_undo');
});

it('takes a vote without a GM, on the move that was last when it was called', () => {
  const { table, mara, theo, hare } = raceDay({ gm: false });
  const run = (face) => table.send(mara, { type: 'runner.run', by: hare }, { dice: [face] });
  run(2);
  run(1);

  table.send(mara, UNDO);
  run(5);
  expect(table.state.characters[hare].distance).toBe(8);

  const [vote] = Object.keys(table.view().table.votes);
  table.send(theo, { type: 'vote.cast', vote, ballot: true });
  expect(table.state.characters[hare].distance).toBe(2);
  expect(table.feed().at(-1).text).toBe(
    'The table took back that move, and every move made since.',
  );
});

describe('a vote to rewind', () => {
  function afterTwoRuns() {
    const day = raceDay({ gm: false });
    const { table, mara, theo, hare } = day;
    const run = (face) => table.send(mara, { type: 'runner.run', by: hare }, { dice: [face] })[0];
    const call = (command) => {
      table.send(mara, command);
      return Object.values(table.view().table.votes).at(-1);
    };
    const carry = ({ id }) =>
      table.send(theo, { type: 'vote.cast', vote: id, ballot: true }).at(-1).text;
    return { ...day, run, call, carry, entries: [run(2), run(1)] };
  }

  it('names the move, and says that later ones go with it', () => {
    const { call, entries } = afterTwoRuns();

    expect(call({ type: 'rewind.to', entry: entries[0].id }).question).toBe(
      'Take back “Hare reaches 2” and every move after it?',
    );
    expect(call(UNDO).question).toBe('Take back “Hare reaches 3” and every move after it?');
  });

  it('tells of one move if no other was made', () => {
    const { call, carry } = afterTwoRuns();
    expect(carry(call(UNDO))).toBe('The table took back the last move.');
  });

  it('does not bring back what another vote has taken back meanwhile', () => {
    const { table, hare, call, carry, entries } = afterTwoRuns();
    const undo = call(UNDO);
    carry(call({ type: 'rewind.to', entry: entries[0].id }));

    expect(carry(undo)).toMatch(/too late/);
    expect(table.state.characters[hare].distance).toBe(0);
  });

  it('does not redo over a move that was made meanwhile', () => {
    const { table, hare, run, call, carry } = afterTwoRuns();
    carry(call(UNDO));
    const redo = call(REDO);
    run(5);

    expect(carry(redo)).toMatch(/too late: There is nothing to redo/);
    expect(table.state.characters[hare].distance).toBe(7);
  });
});

describe('bringing back', () => {
  const bringBack = ({ id }) => ({ type: 'rewind.bringBack', entry: id });

  it('restores play up to a struck-out move, whatever was played since', () => {
    const { table, host, entries, run, distance, struckOut } = afterThreeRuns();
    table.send(host, { type: 'rewind.to', entry: entries[0].id });
    run(5);

    table.send(host, bringBack(entries[1]));
    expect(distance()).toBe(3);
    expect(struckOut()).toEqual(['Hare reaches 6.', 'Hare reaches 5.']);
    expect(table.refusal(host, bringBack(entries[1])).reason).toBe('not_undone');
    expect(run(1).rolls[0].n).toBe(4);
  });

  it('restores all that an undo took back, though that undo lies in an undone stretch', () => {
    const { table, host, entries, run, distance, struckOut } = afterThreeRuns();
    const [undo] = table.send(host, UNDO);
    run(5);
    table.send(host, { type: 'rewind.to', entry: entries[0].id });

    table.send(host, bringBack(undo));
    expect([distance(), struckOut()]).toEqual([6, ['Hare reaches 8.']]);
    expect(table.refusal(host, bringBack(undo)).reason).toBe('not_undone');
  });

  it('is undone and redone like a move, and reads the same after a restart', () => {
    const { table, host, entries, run, distance, struckOut } = afterThreeRuns();
    table.send(host, UNDO);
    run(5);
    table.send(host, bringBack(entries[2]));

    table.send(host, UNDO);
    expect([distance(), struckOut()]).toEqual([8, ['Hare reaches 6.']]);
    table.send(host, REDO);
    expect([distance(), struckOut()]).toEqual([6, ['Hare reaches 8.']]);

    const { session } = table.head;
    table.reload();
    expect(table.head.session).toEqual(session);
  });

  it('outlasts a lone player who rewinds to the start, adds a runner and plays on', () => {
    const { table, host, mara, theo, hare, enter } = raceDay({ gm: false });
    const [move] = table.send(mara, { type: 'runner.run', by: hare }, { dice: [4] });
    table.online.clear();
    table.send(theo, { type: 'rewind.to', entry: move.id });
    const fox = enter(theo, 'Fox');
    table.send(theo, { type: 'runner.run', by: fox }, { dice: [6] });

    table.online.add(host);
    table.send(mara, bringBack(move));
    const [vote] = Object.values(table.view().table.votes);
    expect(vote.question).toBe('Bring back everything up to “Hare reaches 4”?');
    table.send(host, { type: 'vote.cast', vote: vote.id, ballot: true });

    const { characters } = table.state;
    expect([characters[hare].distance, characters[fox].distance]).toEqual([4, 0]);
  });

  it('tells the players nothing of secret play that is brought back', () => {
    const { table, host, mara, enter } = afterThreeRuns();
    const before = table.bytes(mara);
    const ghost = enter(host, 'Ghost', true);
    const [move] = table.send(host, { type: 'runner.run', by: ghost });
    table.send(host, UNDO);
    table.send(host, bringBack(move));
    expect(table.state.characters[ghost].moves).toBe(1);
    table.send(host, UNDO);

    expect(table.bytes(mara)).toBe(before);
    expect(table.refusal(mara, bringBack(move)).reason).toBe('gm_only');
  });
});
