import { describe, expect, it } from 'vitest';
import { aym } from '../games/aym/index.ts';
import { OPENING, TestStory } from '../games/ld50/testing.ts';
import { overlord } from '../games/overlord/index.ts';
import { TestTable } from '../testing/index.ts';

describe.each([overlord, aym])('a muted seat in $name', (game) => {
  function muted() {
    const table = new TestTable(game, { opening: 'demo' });
    const mara = table.join('Mara');
    const { by: character } = table.actions(table.host)[0].command;
    table.send(table.host, { type: 'character.assign', character, seat: mara });
    table.send(table.host, { type: 'seat.mute', seat: mara, muted: true });
    return { table, mara, character, sheet: table.state.characters[character].sheet };
  }

  it('cannot speak through the name on a sheet', () => {
    const { table, mara, character, sheet } = muted();
    const renamed = { ...sheet, name: 'Hello, everybody' };

    for (const command of [
      { type: 'sheet.edit', character, sheet: renamed },
      { type: 'combatant.join', sheet: renamed },
    ]) {
      expect(table.refusal(mara, command).reason).toBe('muted');
    }
  });

  it('can bring a ready-made character', () => {
    const { table, mara } = muted();
    const { sheet } = game.stock.flat().find((thing) => thing.sheet);
    expect(table.send(mara, { type: 'combatant.join', sheet })).not.toEqual([]);
  });

  it('can make its moves, and send a sheet whose words are the same', () => {
    const { table, mara, character, sheet } = muted();

    expect(table.send(mara, table.actions(mara)[0].command)).not.toEqual([]);
    expect(table.send(mara, { type: 'sheet.edit', character, sheet })).not.toEqual([]);
  });
});

it('lets a muted seat name the words that its edit began with', () => {
  const tale = new TestStory();
  const mara = tale.recruit('Mara');
  tale.play({ type: 'seat.mute', seat: mara, muted: true });
  const ending = { type: 'story.end', reached: true, base: { goal: OPENING.goal } };

  expect(tale.refusal(mara, { ...ending, text: 'Hello' }).reason).toBe('muted');
  expect(tale.send(mara, ending)[0].text).toBe(
    'Mara calls a vote: End the story with its goal achieved?',
  );
});
