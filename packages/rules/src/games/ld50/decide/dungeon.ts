import { refuse } from '@roundkeeper/protocol';
import { nextPlace, openTopics, ROOM_QUESTIONS } from '../dungeon.ts';
import type { CommandOf, Dungeon, Story } from '../schemas/index.ts';
import { middleOf } from '../tables.ts';
import { askOracle } from './oracle.ts';
import { rollDie, type Decision, type Ld50Play, type Move } from './play.ts';

const OUTSIDE = refuse('not_in_dungeon', 'The party is not in a dungeon');
/** The resistance of learning who lives there, in the author's example. */
const DWELLERS_DC = 15;

export function enterDungeon({ play, story, hero }: Move, name: string): Decision {
  if (story.dungeon) return refuse('in_dungeon', `Leave ${story.dungeon.name} first`);

  const { die, roll } = rollDie(play, 'Rooms', 8);
  play.emit({ type: 'dungeon.entered', by: hero.id, name, size: die, rolls: [roll] });
}

export function enterNextRoom(play: Ld50Play, story: Story, { rooms, size }: Dungeon): void {
  const room = rooms.length;
  play.emit({ type: 'room.entered', room, size });

  // The second room can only open off the entrance.
  if (room === 1) return;
  const likelihood = middleOf(play.state.tables.likelihoods).name;
  askOracle(play, story, {
    ...ROOM_QUESTIONS.onward,
    likelihood,
    about: { room, topic: 'onward' },
  });
}

export function askAboutRoom(
  play: Ld50Play,
  story: Story,
  { topic, likelihood }: CommandOf<'dungeon.ask'>,
): Decision {
  if (!story.dungeon) return OUTSIDE;
  if (!openTopics(story.dungeon).includes(topic)) {
    return refuse('already_known', 'The map already shows that');
  }

  const about = { room: story.dungeon.rooms.length - 1, topic };
  return askOracle(play, story, { ...ROOM_QUESTIONS[topic], likelihood, about });
}

export function studyDwellers({ play, story: { dungeon }, hero }: Move): Decision {
  if (!dungeon) return OUTSIDE;
  if (dungeon.page !== null) return refuse('already_known', 'You already know who lives here');

  const text = `Who lives in ${dungeon.name}?`;
  play.emit({
    type: 'obstacle.faced',
    by: hero.id,
    obstacle: { text, kind: 'dwellers', dc: DWELLERS_DC, fixed: false, tries: 0 },
  });
}

/** Learning who lives there is optional, so it alone can be given up. */
export function desist({ play, story, hero }: Move): Decision {
  if (story.obstacle?.kind !== 'dwellers') {
    return refuse('cannot_give_up', 'Only learning who lives in a dungeon can be given up');
  }
  play.emit({ type: 'obstacle.dropped', by: hero.id, name: hero.name });
}

export function learnDwellers(play: Ld50Play): void {
  const hundreds = rollDie(play, 'Hundreds', 4);
  const rest = rollDie(play, 'Page', 100);
  const page = (hundreds.die - 1) * 100 + rest.die;
  play.emit({ type: 'dwellers.learned', page, rolls: [hundreds.roll, rest.roll] });
}

export function leaveDungeon({ play, story: { dungeon } }: Move): Decision {
  if (!dungeon) return OUTSIDE;
  const cleared = nextPlace(dungeon) === 'outside';
  play.emit({ type: 'dungeon.left', name: dungeon.name, cleared });
}
