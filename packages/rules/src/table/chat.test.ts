import { describe, expect, it } from 'vitest';
import { updateFor } from '../session/index.ts';
import { raceDay } from '../testing/race-day.ts';

const says = (table, seat, text) => table.bytes(seat).includes(text);

describe('speech', () => {
  it('can be in the voice of one’s own character only', () => {
    const { table, mara, theo, hare } = raceDay();
    const say = { type: 'chat.say', text: 'Catch me', as: hare };

    expect(table.send(mara, say)).toMatchObject([{ kind: 'chat', speaker: 'Hare', by: hare }]);
    expect(table.refusal(theo, say).code).toBe('forbidden');
  });

  it('is whispered between a seat and the GM', () => {
    const { table, host, mara, theo } = raceDay();
    table.send(mara, { type: 'chat.whisper', text: 'psst' });
    table.send(host, { type: 'chat.whisper', text: 'hush', to: theo });

    expect([host, mara, theo, undefined].map((seat) => says(table, seat, 'psst'))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([host, mara, theo, undefined].map((seat) => says(table, seat, 'hush'))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  it('is whispered between two players, and the GM reads it too', () => {
    const { table, host, mara, theo } = raceDay();
    const ann = table.join('Ann');

    expect(table.send(mara, { type: 'chat.whisper', text: 'psst', to: theo })).toMatchObject([
      { speaker: 'Mara to Theo', betweenPlayers: true, secret: true },
    ]);
    const readers = [host, mara, theo, ann, undefined].filter((seat) => says(table, seat, 'psst'));
    expect(readers).toEqual([host, mara, theo]);
  });

  it('is whispered by a muted player only to the GM, and by nobody where there is none', () => {
    const { table, host, mara, theo } = raceDay();
    const whisper = (to) => ({ type: 'chat.whisper', text: 'psst', to });
    table.send(host, { type: 'seat.mute', seat: mara, muted: true });

    expect(table.refusal(mara, whisper(theo)).code).toBe('forbidden');
    expect(table.send(mara, whisper(host))).toMatchObject([{ speaker: 'Mara to the GM' }]);
    expect(table.refusal(theo, whisper(theo)).code).toBe('invalid');
    expect(raceDay({ gm: false }).table.refusal(mara, whisper(theo)).code).toBe('illegal');
  });

  it('is marked as the GM’s, as are whispers and rolls', () => {
    const { table, host, mara, theo } = raceDay();
    for (const command of [
      { type: 'chat.say', text: 'Go' },
      { type: 'chat.whisper', text: 'Go', to: theo },
      { type: 'dice.roll', notation: 'd6' },
    ]) {
      expect(table.send(host, command)[0].gm).toBe(true);
      expect(table.send(mara, command)[0].gm).toBeUndefined();
    }
  });

  it.each([
    ['theo', 'theo (played by Mara)'],
    ['The GM', 'The GM (played by Mara)'],
    ['Mara', 'Mara'],
  ])('in the voice of a character called %s is from %s', (name, speaker) => {
    const { table, mara, enter } = raceDay();
    const as = enter(mara, name);
    expect(table.send(mara, { type: 'chat.say', text: 'Hi', as })).toMatchObject([{ speaker }]);
  });

  it('in a roll stays from spectators while the chat is closed, and the dice do not', () => {
    const evening = (notation) => {
      const { table, host, mara } = raceDay();
      table.send(host, { type: 'table.arrange', spectatorChat: false });
      table.send(mara, { type: 'dice.roll', notation });
      table.send(host, { type: 'table.arrange', spectatorChat: true });
      return table;
    };
    const table = evening('d8 poison + d6 on the duke');
    const roll = table.commits.at(-2);

    expect(table.bytes()).toBe(evening('d8 + d6').bytes());
    expect(table.feed().at(-2).text).toMatch(/^Mara rolls d8 \+ d6: \d+$/);
    expect(updateFor(roll, 's3').entries[0].text).toContain('(poison, on the duke)');
    expect(says(table, table.join('Late'), 'on the duke')).toBe(true);
  });

  it('stays from spectators while the chat is closed, even after it opens again', () => {
    const { table, host, mara } = raceDay();
    table.send(host, { type: 'table.arrange', spectatorChat: false });
    table.send(mara, { type: 'chat.say', text: 'between us' });
    table.send(host, { type: 'table.arrange', spectatorChat: true });

    expect(says(table, undefined, 'between us')).toBe(false);
    expect(says(table, table.join('Late'), 'between us')).toBe(true);
  });
});

describe('taking out', () => {
  it.each([
    { type: 'chat.say', text: 'REGRET' },
    { type: 'dice.roll', notation: 'd6 REGRET' },
    { type: 'handout.give', title: 'REGRET', text: 'REGRET', picture: 'regret' },
  ])('leaves nothing of $type in any feed, view or row', (command) => {
    const { table, host } = raceDay();
    const [entry] = table.send(host, command);
    table.send(host, { type: 'entry.remove', entry: entry.id });

    const everything = [table.feed(host), table.feed(), table.view(host), table.view(), table.rows];
    expect(JSON.stringify(everything)).not.toContain('REGRET');
  });

  it('leaves a roll’s faces to be checked, and refuses to touch a move', () => {
    const { table, host, mara, hare } = raceDay();
    const [roll] = table.send(mara, { type: 'dice.roll', notation: 'd6 rude' });
    const [move] = table.send(mara, { type: 'runner.run', by: hare });
    table.send(host, { type: 'entry.remove', entry: roll.id });

    expect(table.feed().find(({ id }) => id === roll.id).rolls).toEqual(roll.rolls);
    expect(table.refusal(host, { type: 'entry.remove', entry: move.id }).code).toBe('illegal');
  });
});

describe('a handout', () => {
  it('reaches the seats that it names and no others', () => {
    const { table, host, mara, theo } = raceDay();
    table.send(host, { type: 'handout.give', title: 'The map', to: [mara] });
    table.send(host, { type: 'handout.give', title: 'The poster' });

    const titles = (seat) =>
      Object.values(table.view(seat).table.handouts).map(({ title }) => title);
    expect(titles(mara)).toEqual(['The map', 'The poster']);
    expect(titles(theo)).toEqual(['The poster']);
    expect(titles()).toEqual(['The poster']);
  });
});
