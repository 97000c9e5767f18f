import { isRefusal } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { seededDice, sumOf } from '../../dice/index.ts';
import { TestTable } from '../../testing/index.ts';
import { ld50 } from './game.ts';
import { leadOf, running } from './party.ts';
import { nextTale } from './tales.ts';
import { TestStory } from './testing.ts';

function picker(seed: number) {
  const dice = seededDice(seed);
  return <Item>(items: Item[]) => {
    const item = items[sumOf(dice.roll({ label: 'Pick', count: 1, sides: items.length })) - 1];
    if (!item) throw new Error('Nothing to pick from');
    return item;
  };
}

it('opens a demo on a hero facing an obstacle, and a trial before the first prompt', () => {
  const demo = new TestTable(ld50, { opening: 'demo' });
  expect(demo.actions(demo.host).map(({ command }) => command.type)).toEqual(
    Array(48).fill('attempt.roll'),
  );

  const trial = new TestTable(ld50, { opening: 'trial', gm: false });
  expect(trial.actions(trial.host).map(({ label }) => label)).toEqual(['Roll the prompts']);
});

it('never lets a story that was started in one tap expire', () => {
  expect(new TestTable(ld50, { opening: 'trial', gm: false }).view().table.trial).toBe(false);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'plays a demo to a death on random listed moves (seed %i)',
  (seed) => {
    const table = new TestTable(ld50, { opening: 'demo', seed });
    const pick = picker(seed);

    for (let moves = 0; moves < 500 && running(table.state); moves++) {
      table.send(table.host, pick(table.actions(table.host)).command);
    }
    expect(table.state.story?.ending).toBe('death');
    expect(table.actions(table.host)).toEqual([]);
  },
);

it.each([false, true])(
  'stays small and true to its log through long play (separate CTD: %s)',
  (separateCtd) => {
    const tale = new TestStory({ gm: true, houseRules: { separateCtd } });
    const pick = picker(7);
    const sent = new Set<string>();

    for (let turn = 0; turn < 2_500; turn++) {
      if (!running(tale.state)) {
        tale.play({ type: 'story.begin', ...nextTale(tale.state) });
        tale.play({ type: 'hero.join', hero: nextTale(tale.state).hero });
      }
      tale.play(pick(tale.actions(tale.host)).command);

      const by = leadOf(tale.state)?.id;
      const aside = pick([
        { type: 'inspiration.gain' },
        { type: 'inspiration.spend', on: pick(['first', 'second', 'omen', 'oracle']) },
        { type: 'doom.gain' },
        { type: 'day.begin' },
        { type: 'dungeon.enter', by, name: 'The Barrow' },
        { type: 'dungeon.ask', topic: pick(['monster', 'shortcut']), likelihood: 'Even' },
        { type: pick(['dungeon.study', 'dungeon.desist', 'dungeon.leave']), by },
      ]);
      if (!isRefusal(tale.attempt(tale.host, aside))) sent.add(aside.type);
    }

    expect(sent.size).toBe(9);
    expect(JSON.stringify(tale.state).length).toBeLessThan(30_000);
    expect(ld50.schemas.state.parse(tale.state)).toEqual(tale.state);

    const played = tale.state;
    tale.reload();
    expect(tale.state).toEqual(played);
  },
);
