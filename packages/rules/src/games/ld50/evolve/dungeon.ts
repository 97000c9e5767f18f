import type { Event, Room, Story } from '../schemas/index.ts';

const unexplored = (): Room => ({ obstacle: null, cleared: false, facts: {} });

export function evolveDungeon(story: Story, event: Event): void {
  if (event.type === 'dungeon.entered') {
    story.dungeon = { name: event.name, size: event.size, rooms: [unexplored()], page: null };
  }
  const { dungeon } = story;
  if (!dungeon) return;

  switch (event.type) {
    case 'room.entered':
      dungeon.rooms.push(unexplored());
      break;
    case 'obstacle.faced': {
      const room = dungeon.rooms.at(-1);
      if (room && event.obstacle.kind === 'room') room.obstacle = event.obstacle.text;
      break;
    }
    case 'oracle.answered': {
      const { about, yes } = event.answer;
      const room = about && dungeon.rooms[about.room];
      if (room) room.facts[about.topic] = yes;
      break;
    }
    case 'dwellers.learned':
      dungeon.page = event.page;
      if (story.outcome) story.outcome.page = event.page;
      break;
    case 'dungeon.left':
      story.dungeon = null;
      if (story.answer?.about) story.answer = null;
      break;
  }
}
