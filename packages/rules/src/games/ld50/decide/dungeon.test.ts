import { expect, it } from 'vitest';
import { wayInto } from '../dungeon.ts';
import { TestStory } from '../testing.ts';

function delve(rooms: number) {
  const tale = new TestStory();
  tale.move('dungeon.enter', { name: 'The Barrow' }, [rooms]);
  return tale;
}

it('rolls a d8 for its rooms, and starts at the entrance', () => {
  const tale = delve(5);
  expect(tale.feed().at(-1)?.rolls).toMatchObject([{ sides: 8 }]);
  expect(tale.story.dungeon).toMatchObject({ size: 5, rooms: [{ cleared: false }] });
});

it('has an obstacle in each room, and lets the party out after the last', () => {
  const tale = delve(2);
  tale.move('scene.open');
  tale.move('scene.pass', { as: 'intermission' });
  expect(tale.story.dungeon?.rooms).toHaveLength(1);

  tale.roll({ die: 12 });
  tale.roll({ die: 12 });
  const cleared = { obstacle: 'A troll', cleared: true };
  expect(tale.story.dungeon?.rooms).toMatchObject([cleared, cleared]);
  expect(tale.move('scene.open')[0]?.text).toBe('Out of The Barrow, with every room overcome');
  expect(tale.story.dungeon).toBeNull();
});

it('asks the Oracle how the rooms connect', () => {
  const tale = delve(5);
  tale.roll({ die: 12 });
  for (const oracle of [[], [11], [10], [20]]) {
    tale.move('scene.open', {}, [1, 1, ...oracle]);
    tale.roll({ die: 12 });
  }
  const rooms = tale.story.dungeon?.rooms ?? [];
  expect(rooms.map((_, index) => wayInto(rooms, index))).toEqual([undefined, 0, 1, 1, 3]);
});

it('asks the Oracle what is in a room, once, with DOOM leaning on the answer', () => {
  const tale = delve(3);
  tale.set({ doom: 2 });
  tale.play({ type: 'dungeon.ask', topic: 'trap', likelihood: 'Even' }, [9]);
  tale.play({ type: 'dungeon.ask', topic: 'treasure', likelihood: 'Even' }, [12]);
  expect(tale.story.dungeon?.rooms[0]?.facts).toEqual({ trap: true, treasure: false });

  const again = { type: 'dungeon.ask', topic: 'trap', likelihood: 'Even' };
  expect(tale.refusal(tale.host, again).reason).toBe('already_known');
});

it('redraws the map when INSPIRATION changes an answer', () => {
  const tale = delve(3);
  tale.set({ inspired: true });
  tale.play({ type: 'dungeon.ask', topic: 'monster', likelihood: 'Even' }, [15]);
  tale.play({ type: 'inspiration.spend', on: 'oracle' }, [2]);
  expect(tale.story.dungeon?.rooms[0]?.facts).toEqual({ monster: false });
});

it.each([
  [3, 16, 216],
  [1, 1, 1],
  [4, 100, 400],
])('learns who lives there on a d4 of %i and a d100 of %i: page %i', (d4, d100, page) => {
  const tale = delve(3);
  tale.move('dungeon.study');
  tale.roll({ dc: 15, die: 16, then: [d4, d100] });
  expect(tale.story.dungeon).toMatchObject({ page, rooms: [{ cleared: false }] });
  expect(tale.story.outcome?.page).toBe(page);
});

it('lets the party give up learning who lives there, but no other obstacle', () => {
  const tale = delve(3);
  tale.move('dungeon.study');
  tale.roll({ dc: 15, die: 14 });
  tale.move('dungeon.desist');
  expect(tale.story).toMatchObject({ obstacle: null, dungeon: { page: null } });

  tale.face();
  expect(tale.whyNot('dungeon.desist').reason).toBe('cannot_give_up');
  expect(tale.whyNot('dungeon.leave').reason).toBe('obstacle_remains');
});

it('lets the party turn back between obstacles', () => {
  const tale = delve(3);
  expect(tale.move('dungeon.leave')[0]?.text).toBe('Out of The Barrow');
});

it('plays on outside after turning back in mid-scene, and starts the next dungeon afresh', () => {
  const tale = delve(3);
  tale.roll({ die: 12 });
  tale.move('scene.open');
  tale.move('dungeon.leave');
  tale.roll({ die: 12 });
  expect(tale.story).toMatchObject({ dungeon: null, xp: 2 });

  tale.move('dungeon.enter', { name: 'The Well' }, [2]);
  expect(tale.story.dungeon).toMatchObject({ size: 2, rooms: [{ cleared: false }] });
});

it('lets the party take up again what it gave up learning', () => {
  const tale = delve(3);
  tale.move('dungeon.study');
  tale.move('dungeon.desist');
  tale.move('dungeon.study');
  tale.roll({ dc: 15, die: 16, then: [1, 7] });
  expect(tale.story.dungeon?.page).toBe(7);
});
