import type { Dungeon, Room, Stakes, Topic } from './schemas/index.ts';

export const ROOM_QUESTIONS: Record<Topic, { question: string; stakes: Stakes }> = {
  onward: { question: 'Does this room open straight off the last one?', stakes: 'neutral' },
  shortcut: { question: 'Is there a way from here back to the entrance?', stakes: 'help' },
  monster: { question: 'Is there a monster here?', stakes: 'harm' },
  trap: { question: 'Is there a trap here?', stakes: 'harm' },
  treasure: { question: 'Is there treasure here?', stakes: 'help' },
};

/** The room that this one opens off: the one before it, or else the one which that opened off. */
export function wayInto(rooms: Room[], index: number): number | undefined {
  if (index === 0) return undefined;
  return rooms[index]?.facts.onward === false ? (wayInto(rooms, index - 1) ?? 0) : index - 1;
}

/** What the Oracle has not yet been asked about the party's room. */
export function openTopics({ rooms }: Dungeon): Exclude<Topic, 'onward'>[] {
  const here = rooms.length - 1;
  const farFromEntrance = (wayInto(rooms, here) ?? 0) > 0;
  const topics = ['monster', 'trap', 'treasure', 'shortcut'] as const;

  return topics
    .filter((topic) => topic !== 'shortcut' || farFromEntrance)
    .filter((topic) => rooms[here]?.facts[topic] === undefined);
}

/** Where the next scene is set: this room until it is cleared, then the next, then outside. */
export function nextPlace({ rooms, size }: Dungeon): 'here' | 'onward' | 'outside' {
  if (!rooms.at(-1)?.cleared) return 'here';
  return rooms.length < size ? 'onward' : 'outside';
}
