import { refuse } from '@roundkeeper/protocol';
import { nextPlace } from '../dungeon.ts';
import { leadOf, nextLead } from '../party.ts';
import type { CommandOf, Story } from '../schemas/index.ts';
import { middleOf } from '../tables.ts';
import { promptWords } from '../wording.ts';
import { enterNextRoom } from './dungeon.ts';
import { rollPrompt, type Decision, type Ld50Play, type Move } from './play.ts';

const NO_PROMPTS = refuse('no_prompts', 'Roll the prompts for a scene first');

export function openScene({ play, story, hero }: Move): Decision {
  if (story.prompts.length > 0) {
    return refuse(
      'prompts_unread',
      'Read these prompts as an obstacle, an intermission or a branch first',
    );
  }
  const { dungeon } = story;
  if (dungeon && nextPlace(dungeon) === 'outside') {
    play.emit({ type: 'dungeon.left', name: dungeon.name, cleared: true });
  }
  rollScene(play, story, hero.id);
  if (dungeon && nextPlace(dungeon) === 'onward') enterNextRoom(play, story, dungeon);
}

function rollScene(play: Ld50Play, story: Story, by: string): void {
  const rolled = [rollPrompt(play), rollPrompt(play)];
  play.emit({
    type: 'scene.opened',
    by,
    scene: story.scene + 1,
    prompts: rolled.map(({ prompt }) => prompt),
    rolls: rolled.map(({ roll }) => roll),
  });
}

/** An intermission or a branch costs nothing, and the prompts are rolled again. */
export function passScene({ play, story, hero }: Move, command: CommandOf<'scene.pass'>): Decision {
  if (story.prompts.length === 0) return NO_PROMPTS;

  const lead = nextLead(play.state, hero.id);
  play.emit({ type: 'scene.passed', by: hero.id, as: command.as, text: command.text ?? '', lead });
  rollScene(play, story, lead);
}

export function takeScene({ play, hero }: Move): Decision {
  if (leadOf(play.state)?.id === hero.id) {
    return refuse('no_change', `It is already ${hero.name}’s scene`);
  }
  play.emit({ type: 'scene.taken', by: hero.id, name: hero.name });
}

export function faceObstacle(
  { play, story, hero }: Move,
  { text, dc }: CommandOf<'obstacle.face'>,
): Decision {
  if (story.prompts.length === 0) return NO_PROMPTS;

  play.emit({
    type: 'obstacle.faced',
    by: hero.id,
    obstacle: {
      text: text || promptWords(story.prompts),
      kind: story.dungeon ? 'room' : 'scene',
      dc: dc ?? middleOf(play.state.tables.resistances).dc,
      fixed: false,
      tries: 0,
    },
    ...(!text && { unwritten: true }),
  });
}

export function fixResistance(play: Ld50Play, story: Story, dc: number | null): Decision {
  if (!story.obstacle) return refuse('no_obstacle', 'There is no obstacle to give a resistance');
  play.emit({ type: 'obstacle.fixed', dc });
}
