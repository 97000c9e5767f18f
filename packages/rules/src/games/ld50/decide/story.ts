import { refuse } from '@roundkeeper/protocol';
import { isSame } from '../../../game/index.ts';
import { changesToTables } from '../changes.ts';
import { editedTables } from '../edits.ts';
import { LD50_LIMITS } from '../limits.ts';
import { living, running, sheetOf } from '../party.ts';
import { mayBeginStory, mayInscribe } from '../permissions.ts';
import type { CommandOf, Story } from '../schemas/index.ts';
import { pooled } from '../training.ts';
import { joinParty, partyIsFull } from './hero.ts';
import { write, type Decision, type Ld50Play } from './play.ts';

const GOAL_HAS_CHANGED = refuse(
  'edit_conflict',
  'Somebody else has changed the goal meanwhile',
  'stale',
);

export function beginStory(play: Ld50Play, command: CommandOf<'story.begin'>): Decision {
  if (!mayBeginStory(play.state, play.actor)) {
    if (play.actor.tableHasGm) return refuse('gm_only', 'The GM chooses the story', 'forbidden');
    return refuse(
      'play_under_way',
      'Others are in this story. It has to end before another begins',
    );
  }
  const { title, setting, opening, goal, hero } = command;
  const staying = living(play.state).filter(({ owner }) => !hero || owner !== play.actor.seat);
  if (hero && staying.length >= LD50_LIMITS.partyHeroes) return partyIsFull();

  // A story that has had no scene yet is swapped, and gives the new one its number.
  const unfinished = running(play.state);
  const swapped = unfinished?.scene === 0;
  if (unfinished && !swapped) {
    play.emit({ type: 'story.ended', ending: 'closed', goal: unfinished.goal });
  }

  const last = play.state.story;
  const won = last?.ending === 'triumph';
  const learned = won && staying.length > 0 ? last.training : [];

  play.emit({
    type: 'story.begun',
    number: (last?.number ?? 0) + (swapped ? 0 : 1),
    title,
    setting,
    opening,
    goal,
    retired: Object.keys(play.state.characters).filter((id) => !staying.some((h) => h.id === id)),
    training: pooled(learned, ...staying.map(({ training }) => training)),
  });
  write(play, setting);
  for (const { id, name, description, aspects } of last ? staying : []) {
    const sheet = { name, description, aspects: aspects.map(sheetOf) };
    play.emit({ type: 'hero.carried', by: id, ...sheet, won });
  }
  if (hero) joinParty(play, hero, true);
  write(play, opening);
  play.emit({ type: 'goal.set', goal });
}

export function writeOn(play: Ld50Play, { text, after }: CommandOf<'journal.write'>): undefined {
  const { story } = play.state;
  // Words whose result has been undone meanwhile are still written, as a passage of their own.
  const result = after === 'attempt' ? story?.outcome : story?.answer;
  play.emit({ type: 'journal.written', text, ...(after && result && { after }) });
}

export function endStory(play: Ld50Play, story: Story, command: CommandOf<'story.end'>): Decision {
  if (command.base && !isSame(command.base.goal, story.goal)) return GOAL_HAS_CHANGED;

  write(play, command.text);
  const ending = command.reached ? 'triumph' : 'closed';
  play.emit({ type: 'story.ended', ending, goal: story.goal });
}

export function replaceGoal(
  play: Ld50Play,
  story: Story,
  { goal, reached, base }: CommandOf<'goal.replace'>,
): Decision {
  if (base && !isSame(base.goal, story.goal)) return GOAL_HAS_CHANGED;
  play.emit({ type: 'goal.set', goal, ...(reached && { reached: story.goal }) });
}

export function editTables(play: Ld50Play, command: CommandOf<'tables.edit'>): Decision {
  const edited = editedTables(play.state, command);
  if (edited.refusal) return edited.refusal;

  const changes = changesToTables(play.state, edited.data);
  play.emit({ type: 'tables.edited', tables: edited.data, changes });
}

export function inscribe(play: Ld50Play, command: CommandOf<'grave.inscribe'>): Decision {
  const grave = play.state.graveyard.find(({ id }) => id === command.grave);
  if (!grave) return refuse('no_such_grave', 'There is no such grave', 'not_found');
  if (!mayInscribe(play.actor, grave)) {
    return refuse(
      'not_your_character',
      `Only ${grave.name}’s player can write that epitaph`,
      'forbidden',
    );
  }
  const { epitaph } = command;
  play.emit({ type: 'grave.inscribed', grave: grave.id, name: grave.name, epitaph });
}
