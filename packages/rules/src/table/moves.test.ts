import { describe, expect, it } from 'vitest';
import { raceDay } from '../testing/race-day.ts';

describe('a move', () => {
  it('counts once when it is tapped twice, or sent by the player and the GM at once', () => {
    const { table, host, mara, hare } = raceDay();
    const [{ command }] = table.actions(mara);

    table.send(mara, command, { dice: [4] });

    expect(table.refusal(mara, command).reason).toBe('move_too_late');
    expect(table.refusal(host, command).reason).toBe('move_too_late');
    expect(table.state.characters[hare].distance).toBe(4);
  });

  it('cannot land after an undo has brought its moment back', () => {
    const { table, host, mara } = raceDay();
    const [{ command }] = table.actions(mara);
    table.send(mara, command);
    table.send(host, { type: 'rewind.undo' });

    expect(table.refusal(mara, command).reason).toBe('move_too_late');
  });

  it('stays good while others move and talk, but not for ever', () => {
    const { table, mara, theo, enter } = raceDay({ houseRules: { length: 100 } });
    const tortoise = enter(theo, 'Tortoise');
    const plod = () => table.send(theo, { type: 'runner.run', by: tortoise }, { dice: [1] });

    const [first] = table.actions(mara);
    plod();
    table.send(theo, { type: 'chat.say', text: 'Your go' });
    expect(table.send(mara, first.command)).toHaveLength(1);

    const [second] = table.actions(mara);
    for (let moves = 0; moves < 65; moves++) plod();
    expect(table.refusal(mara, second.command).reason).toBe('move_too_late');
  });

  it.each(['999', '-1', '', 0.5, null])('cannot name %j as its step', (step) => {
    const { table, mara, hare } = raceDay();
    expect(table.refusal(mara, { type: 'runner.run', by: hare, step }).reason).toBe(
      'move_too_late',
    );
  });

  it('can take its step straight from the view', () => {
    const { table, mara, hare } = raceDay();
    const { step } = table.view(mara);
    expect(table.send(mara, { type: 'runner.run', by: hare, step })).toHaveLength(1);
  });

  it('has to name its step', () => {
    const { table, mara, hare } = raceDay();

    const { message } = table.refusal(mara, { type: 'runner.run', by: hare, step: undefined });
    expect(message).toMatch(/names its step/);
  });

  it('belongs to the character’s player', () => {
    const { table, theo, hare } = raceDay();

    expect(table.actions(theo)).toEqual([]);
    expect(table.refusal(theo, { type: 'runner.run', by: hare })).toEqual({
      code: 'forbidden',
      reason: 'not_your_character',
      message: 'Hare is not yours to play.',
    });
  });

  it('follows a character that is handed to another seat', () => {
    const { table, mara, theo, hare } = raceDay();
    expect(
      table.refusal(theo, { type: 'character.assign', character: hare, seat: theo }).reason,
    ).toBe('not_your_character');

    table.send(mara, { type: 'character.assign', character: hare, seat: theo });

    expect(table.actions(mara)).toEqual([]);
    expect(table.actions(theo)).toHaveLength(1);
  });

  it('is made for a player whose time runs out, but only at a timed table', () => {
    const { table, hare } = raceDay();
    table.lapse({ dice: [2] });

    expect(table.state.characters[hare].distance).toBe(2);
    expect(raceDay({ timed: false }).table.clocks()).toEqual([]);
  });
});

describe('a command', () => {
  it.each(['seat.join', 'seat.rekey', 'rewind.restore', 'session.begin', 'no.such', '__proto__'])(
    'of type %s does not exist for a seat, even the GM’s',
    (type) => {
      const { table, host } = raceDay();
      expect(table.refusal(host, { type }).message).toBe(`Race has no command "${type}".`);
    },
  );

  it('names the field that is wrong', () => {
    const { table, mara } = raceDay();
    expect(table.refusal(mara, { type: 'chat.say', text: 'a\0b' }).message).toBe(
      'text: holds a control character',
    );
  });
});

describe('a pause', () => {
  it('stops the players and the clocks, but not the GM', () => {
    const { table, host, mara, hare } = raceDay();
    table.send(host, { type: 'table.pause' });

    expect(table.actions(mara)).toEqual([]);
    expect(table.clocks()).toEqual([]);
    expect(table.refusal(mara, { type: 'runner.run', by: hare }).reason).toBe('paused');
    expect(table.refusal(mara, { type: 'table.resume' }).reason).toBe('gm_only');

    table.send(host, { type: 'runner.run', by: hare });
    table.send(host, { type: 'table.resume' });
    expect(table.actions(mara)).toHaveLength(1);
  });

  it('for safety is stored the same whoever asked for it', () => {
    const rows = ['mara', 'theo', 'host'].map((who) => {
      const day = raceDay();
      day.table.send(day.mara, { type: 'chat.whisper', text: 'Now our revisions differ' });
      day.table.send(day[who], { type: 'table.pauseScene' });
      expect(day.table.view().table.paused).toBe('safety');
      return day.table.rows.at(-1);
    });

    expect(rows[0].seat).toBeNull();
    expect(rows[1]).toEqual(rows[0]);
    expect(rows[2]).toEqual(rows[0]);
  });
});
