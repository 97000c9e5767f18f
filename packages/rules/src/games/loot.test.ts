import { describe, expect, it } from 'vitest';
import { CAMPAIGN_LIMITS, describeGoods, stacksOf } from '../campaign/index.ts';
import { seededDice, sumOf } from '../dice/index.ts';
import { TestTable } from '../testing/index.ts';
import { aym, kit as aymKit } from './aym/index.ts';
import { overlord, kit as overlordKit } from './overlord/index.ts';

const POTIONS = { name: 'Potion', count: 2, note: 'Tastes of tin' };

describe.each([
  { game: overlord, kit: overlordKit, houseRules: {} },
  { game: aym, kit: aymKit, houseRules: { mode: 'campaign' } },
])('loot in $game.name', ({ game, kit, houseRules }) => {
  /** Ann plays c1 and Bo plays c2. */
  function party(gm = true) {
    const table = new TestTable(game, { gm, houseRules });
    const sheetOf = (name) => ({ ...kit.readyMade[0].sheet, name });
    const [ann, bo] = ['Ann', 'Bo'].map((name) => {
      const seat = table.join(`${name}'s player`);
      table.send(seat, { type: 'combatant.join', sheet: sheetOf(name) });
      return seat;
    });
    const stacks = (holder = null) => stacksOf(table.view().game, holder);
    return {
      table,
      ann,
      bo,
      sheetOf,
      give: (reward) => table.send(table.host, { type: 'reward.give', ...reward })[0],
      held: (holder) => stacks(holder).map(describeGoods),
      stack: (holder) => stacks(holder)[0].id,
    };
  }

  it('is given to the stash or to a character, as a milestone', () => {
    const { give, held } = party();

    expect(give({ items: [POTIONS], coins: 1200 })).toMatchObject({
      text: 'The party receives 2 × Potion and 1,200 coins',
      detail: ['2 × Potion: Tastes of tin', '1,200 coins'],
      milestone: 'reward',
    });
    expect(give({ to: 'c1', items: [{ name: 'Rope' }] }).text).toBe('Ann receives Rope');
    expect([held(), held('c1')]).toEqual([['2 × Potion', '1,200 coins'], ['Rope']]);
  });

  it('stacks what has the same name and note', () => {
    const { give, held } = party();
    give({ items: [POTIONS, POTIONS, { name: 'Potion', note: 'Smokes' }], coins: 1 });
    give({ items: [POTIONS], coins: 2 });

    expect(held()).toEqual(['6 × Potion', 'Potion', '3 coins']);
  });

  it('is taken, handed on, used and dropped by whoever holds it', () => {
    const { table, ann, bo, give, held, stack } = party();
    const told = (seat, command) => table.send(seat, command)[0].text;
    give({ items: [{ name: 'Torch', count: 5 }] });

    expect(told(ann, { type: 'loot.move', stack: stack(), count: 4, to: 'c1' })).toBe(
      'Ann takes 4 × Torch from the party stash',
    );
    expect(table.refusal(bo, { type: 'loot.use', stack: stack('c1') }).reason).toBe(
      'not_your_character',
    );
    expect([
      told(ann, { type: 'loot.move', stack: stack('c1'), to: 'c2' }),
      told(ann, { type: 'loot.move', stack: stack('c1') }),
      told(ann, { type: 'loot.use', stack: stack('c1') }),
      told(bo, { type: 'loot.drop', stack: stack('c2') }),
    ]).toEqual([
      'Ann gives Torch to Bo',
      'Ann leaves Torch in the party stash',
      'Ann uses Torch',
      'Bo drops Torch',
    ]);
    expect([held(), held('c1'), held('c2')]).toEqual([['2 × Torch'], ['Torch'], []]);
  });

  it('goes to only one of two who reach for the last of it', () => {
    const { table, ann, bo, give, held, stack } = party();
    give({ items: [POTIONS] });
    const take = { type: 'loot.move', stack: stack() };

    table.send(ann, { ...take, to: 'c1' });
    expect(table.refusal(bo, { ...take, to: 'c2', count: 2 }).reason).toBe('too_little_loot');
    table.send(bo, { ...take, to: 'c2' });
    expect(table.refusal(ann, { ...take, to: 'c1' }).reason).toBe('loot_gone');
    expect([held(), held('c1'), held('c2')]).toEqual([[], ['Potion'], ['Potion']]);
  });

  it('is given once under one key, until that is undone', () => {
    const { table, give, held } = party();
    const chest = { coins: 30, once: 'crypt' };
    give(chest);
    expect(table.refusal(table.host, { type: 'reward.give', ...chest }).reason).toBe(
      'reward_given',
    );

    table.send(table.host, { type: 'rewind.undo' });
    expect(held()).toEqual([]);
    expect(table.feed().find(({ milestone }) => milestone).voided).toBe(true);
    give(chest);
    table.reload();
    expect(held()).toEqual(['30 coins']);
  });

  it('stays in the stash when its holder leaves, and returns with them on an undo', () => {
    const { table, ann, give, held } = party();
    give({ coins: 5 });
    give({ to: 'c1', items: [POTIONS], coins: 7 });

    const entries = table.send(ann, { type: 'combatants.remove', characters: ['c1'] });
    expect(entries.at(-1).text).toBe('Ann leaves 2 × Potion and 7 coins in the party stash');
    expect(held()).toEqual(['12 coins', '2 × Potion']);

    table.send(table.host, { type: 'rewind.undo' });
    expect([held(), held('c1')]).toEqual([['5 coins'], ['2 × Potion', '7 coins']]);
  });

  it('stays in the stash when the next scene clears its fallen holder away', () => {
    const { table, sheetOf, give, held } = party();
    table.send(table.host, { type: 'fight.start', foes: [{ sheet: sheetOf('Thief') }] });
    give({ to: 'c3', items: [POTIONS] });
    table.send(table.host, { type: 'health.damage', characters: ['c3'], amount: 9_999 });
    table.send(table.host, { type: 'stage.show', title: 'The road home' });

    expect([held(), held('c3')]).toEqual([['2 × Potion'], []]);
  });

  it('is neither lost nor doubled, whoever moves it, leaves, hides or undoes', () => {
    const { table, ann, bo, sheetOf, give } = party();
    const dice = seededDice(7);
    const pick = (some) =>
      some[sumOf(dice.roll({ label: '', count: 1, sides: some.length || 1 })) - 1];
    give({ items: [{ name: 'Torch', count: 9 }], coins: 20 });
    const told = new Set();

    for (let turn = 0; turn < 400; turn++) {
      const { loot = {}, characters } = table.state;
      const one = pick(Object.keys(characters));
      const move = { type: 'loot.move', stack: pick(Object.keys(loot)), count: pick([1, 2, 5]) };
      const command = pick([
        ...Array(4).fill({ ...move, to: one }),
        move,
        { type: 'combatant.join', sheet: sheetOf('Guide') },
        { type: 'combatants.remove', characters: [one] },
        { type: 'combatants.set', characters: [one], to: { hidden: pick([true, false]) } },
        { type: turn > 40 ? 'rewind.undo' : 'rewind.redo' },
      ]);
      const { row } = table.attempt(pick([table.host, table.host, ann, bo]), command);
      if (row?.events.some(({ type }) => type === 'loot.moved')) told.add(command.type);

      const seen = table.view().game;
      const reachable = [null, ...Object.keys(seen.characters)].flatMap((id) => stacksOf(seen, id));
      expect(reachable.reduce((sum, { count }) => sum + count, 0)).toBe(29);
    }
    expect(told).toEqual(new Set(['loot.move', 'combatants.remove', 'combatants.set']));
  });

  it('says nothing of what becomes of somebody in hiding', () => {
    const [stays, goes] = [false, true].map((isRemoved) => {
      const { table, ann, sheetOf, give, held } = party();
      const asGm = (command) => table.send(table.host, { characters: ['c3'], ...command });
      table.send(table.host, { type: 'combatant.join', sheet: sheetOf('Guide') });
      give({ to: 'c3', coins: 9 });
      asGm({ type: 'combatants.set', to: { hidden: true } });

      const gift = { type: 'reward.give', to: 'c3', coins: 1 };
      expect(table.refusal(table.host, gift).reason).toBe('character_hidden');
      if (isRemoved) asGm({ type: 'combatants.remove' });
      expect(held()).toEqual(['9 coins']);
      const stack = Object.keys(table.state.loot)[0];
      return [table.bytes(ann), table.refusal(ann, { type: 'loot.move', stack, to: 'c3' })];
    });
    expect(stays).toEqual(goes);
  });

  it('is not for a player to make up, where there is a GM', () => {
    const { table, ann, held } = party();
    expect(table.refusal(ann, { type: 'reward.give', coins: 5 }).code).toBe('forbidden');
    expect(held()).toEqual([]);
  });

  it('goes to a vote that shows all of it, where there is none', () => {
    const { table, ann, bo, held } = party(false);
    const items = [...'ABCDE'].map((name) => ({ name, count: 2, note: `Of ${name}` }));
    table.send(ann, { type: 'reward.give', to: 'c1', items, coins: 3 });

    const [vote] = Object.values(table.view(bo).table.votes);
    expect(vote.detail).toEqual([...items.map(({ name }) => `2 × ${name}: Of ${name}`), '3 coins']);
    expect(held('c1')).toEqual([]);
    table.send(bo, { type: 'vote.cast', vote: vote.id, ballot: true });
    expect(held('c1')).toHaveLength(6);
  });

  it('can be handled by a muted seat, which cannot name any', () => {
    const { table, ann, bo, held, stack } = party(false);
    table.send(table.host, { type: 'reward.give', items: [POTIONS] });
    const [vote] = Object.keys(table.view().table.votes);
    table.send(bo, { type: 'vote.cast', vote, ballot: true });
    table.send(table.host, { type: 'seat.mute', seat: ann, muted: true });

    const insult = { type: 'reward.give', items: [{ name: 'Rude words' }] };
    expect(table.refusal(ann, insult).reason).toBe('muted');
    table.send(ann, { type: 'loot.move', stack: stack(), to: 'c1' });
    expect(held('c1')).toEqual(['Potion']);
  });

  it('loses its words when they are taken out, wherever it has gone, and keeps its count', () => {
    const { table, ann, give, stack } = party();
    const entry = give({ items: [POTIONS] }).id;
    table.send(ann, { type: 'loot.move', stack: stack(), to: 'c1' });
    table.send(table.host, { type: 'entry.remove', entry });

    expect(JSON.stringify([table.rows, table.view()])).not.toMatch(/"Potion"|Tastes of tin/);
    expect(Object.values(table.state.loot).map(({ count }) => count)).toEqual([1, 1]);
  });

  it('is refused when it is nothing, or past a limit', () => {
    const { table, give } = party();
    const reasonFor = (reward) =>
      table.refusal(table.host, { type: 'reward.give', ...reward }).reason;
    expect(reasonFor({})).toBe('no_change');

    give({ coins: CAMPAIGN_LIMITS.coins });
    expect(reasonFor({ to: 'c1', coins: 1 })).toBe('too_many_coins');

    const pebbles = (from, length) =>
      Array.from({ length }, (_, nth) => ({ name: `Pebble ${from + nth}` }));
    for (let held = 1; held < CAMPAIGN_LIMITS.stacks; held += 37)
      give({ items: pebbles(held, 37) });
    expect(reasonFor({ items: [POTIONS] })).toBe('too_many_stacks');
    expect(give({ items: pebbles(1, 1) }).text).toBe('The party receives Pebble 1');
  });
});
