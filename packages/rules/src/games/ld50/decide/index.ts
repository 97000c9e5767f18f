import { refuse, type Refusal } from '@roundkeeper/protocol';
import { leadOf, living, running } from '../party.ts';
import type { Command, State, Story } from '../schemas/index.ts';
import { answerAttempt, noteOutcome, raiseTraining, rollAttempt } from './attempt.ts';
import { askAboutRoom, desist, enterDungeon, leaveDungeon, studyDwellers } from './dungeon.ts';
import { changeSheet, joinParty } from './hero.ts';
import { askOracle } from './oracle.ts';
import { type Decision, type Ld50Play, type Move } from './play.ts';
import { faceObstacle, fixResistance, openScene, passScene, takeScene } from './scene.ts';
import { beginStory, editTables, endStory, inscribe, replaceGoal, writeOn } from './story.ts';
import { adjustParty, gainDoom, gainInspiration, spendInspiration } from './tokens.ts';

/** While a die waits on INSPIRATION, nothing may change what it would mean. */
const WHILE_A_DIE_WAITS = new Set<Command['type']>([
  'attempt.answer',
  'attempt.settle',
  'journal.write',
  'grave.inscribe',
  'hero.edit',
]);

export function heldUp(state: State): Refusal | undefined {
  const hero = running(state)?.pending?.attempt.name;
  return hero === undefined
    ? undefined
    : refuse('awaiting_answer', `${hero} must first keep that roll or spend INSPIRATION`);
}

export function decide(play: Ld50Play, command: Command): Decision {
  const story = running(play.state);
  const hold = heldUp(play.state);
  if (hold && !WHILE_A_DIE_WAITS.has(command.type)) return hold;
  if ('character' in command) return changeSheet(play, command);

  switch (command.type) {
    case 'story.begin':
      return beginStory(play, command);
    case 'hero.join':
      return joinParty(play, command.hero);
    case 'journal.write':
      return writeOn(play, command);
    case 'grave.inscribe':
      return inscribe(play, command);
    case 'tables.edit':
      return editTables(play, command);
  }

  if (!story)
    return play.state.story
      ? refuse('story_over', 'This story is over')
      : refuse('no_story', 'Begin a story first');
  if (!('by' in command)) return decideInStory(play, story, command);

  const hero = living(play.state).find(({ id }) => id === command.by);
  return hero
    ? decideMove({ play, story, hero }, command)
    : refuse('character_dead', 'That hero has fallen');
}

function decideInStory(play: Ld50Play, story: Story, command: Command): Decision {
  switch (command.type) {
    case 'story.end':
      return endStory(play, story, command);
    case 'goal.replace':
      return replaceGoal(play, story, command);
    case 'obstacle.fix':
      return fixResistance(play, story, command.dc);
    case 'attempt.settle': {
      const hero = story.pending && play.state.characters[story.pending.attempt.by];
      if (!hero || story.pending?.id !== command.attempt) {
        return refuse('already_answered', 'That roll has been answered', 'stale');
      }
      return answerAttempt({ play, story, hero }, command.reroll);
    }
    case 'doom.gain':
      return gainDoom(play, story, command.text);
    case 'inspiration.gain':
      return gainInspiration(play, story, command.text);
    case 'inspiration.spend':
      return spendInspiration(play, story, command);
    case 'day.begin':
      return void play.emit({ type: 'day.begun', day: story.day + 1 });
    case 'party.adjust':
      return adjustParty(play, story, command);
    case 'oracle.ask': {
      const { question = '', likelihood, stakes } = command;
      return askOracle(play, story, { question, likelihood, stakes });
    }
    case 'dungeon.ask':
      return askAboutRoom(play, story, command);
  }
}

function decideMove(move: Move, command: Extract<Command, { by: string }>): Decision {
  switch (command.type) {
    case 'scene.take':
      return takeScene(move);
    case 'attempt.answer':
      return answerAttempt(move, command.reroll);
    case 'outcome.note':
      return noteOutcome(move, command.name);
    case 'training.raise':
      return raiseTraining(move);
  }

  const lead = leadOf(move.play.state);
  if (lead && lead.id !== move.hero.id) {
    return refuse('not_your_turn', `It is ${lead.name}’s scene; step in first to take it over`);
  }
  if (command.type === 'attempt.roll') return rollAttempt(move, command);
  if (command.type === 'dungeon.desist') return desist(move);
  if (move.story.obstacle) {
    return refuse('obstacle_remains', 'An obstacle stays until it is overcome');
  }

  switch (command.type) {
    case 'scene.open':
      return openScene(move);
    case 'scene.pass':
      return passScene(move, command);
    case 'obstacle.face':
      return faceObstacle(move, command);
    case 'dungeon.enter':
      return enterDungeon(move, command.name);
    case 'dungeon.study':
      return studyDwellers(move);
    case 'dungeon.leave':
      return leaveDungeon(move);
  }
}
