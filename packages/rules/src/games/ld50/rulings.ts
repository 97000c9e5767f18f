import { phrase, type Ruling } from '../../game/index.ts';
import { changesToTables, changesToValues } from './changes.ts';
import { editedTables, mergedAdjustment } from './edits.ts';
import { living, running } from './party.ts';
import { resultOf } from './resolution.ts';
import type { Command, CommandOf, State, Story } from './schemas/index.ts';
import { adjustments, counted, quoting, VERDICT_NAMES } from './wording.ts';

/** Every seat has a say, with a hero or without. The table asks nobody who sits at it alone. */
export function ruling(view: State, command: Command): Ruling | undefined {
  const asked = whatIsAsked(view, command);
  return asked && { ...asked, askable: true };
}

/** These name no story, and would be done to whichever is being told when their vote carries. */
const ABOUT_THE_STORY: readonly string[] = [
  'story.end',
  'goal.replace',
  'obstacle.fix',
  'attempt.settle',
  'inspiration.gain',
  'day.begin',
  'party.adjust',
] satisfies Command['type'][];

export function overtakes(
  before: State,
  after: State,
  { type }: { type: string },
): string | undefined {
  const [was, now] = [running(before), running(after)];
  if (!was || !ABOUT_THE_STORY.includes(type)) return undefined;

  // A tale that is swapped before its first scene gives the next its number.
  if (was.number !== now?.number || was.title !== now.title) return 'that story is over';
  if (type === 'obstacle.fix' && was.obstacle && !now.obstacle) return 'that obstacle is gone';
}

function whatIsAsked(view: State, command: Command): Ruling | undefined {
  if (command.type === 'tables.edit') {
    const detail = changesToTables(view, editedTables(view, command).data ?? command.tables);
    return { question: phrase`Replace the tables with an edited set?`, detail };
  }

  // With no story under way the rest are refused, so there is nothing to ask.
  const story = running(view);
  if (!story) return undefined;

  switch (command.type) {
    case 'story.end':
      return {
        question: command.reached
          ? phrase`End the story with its goal achieved?`
          : phrase`Close the story here?`,
        detail: command.text ? [quoting(phrase`Last words`, command.text)] : [],
      };
    case 'goal.replace':
      return {
        question: phrase`Make this the new goal: “${command.goal}”?`,
        detail: [
          phrase`The present goal ${command.reached ? phrase`counts as achieved` : phrase`is given up`}`,
        ],
      };
    case 'obstacle.fix':
      return {
        question: command.dc
          ? phrase`Fix the resistance at DC ${command.dc}?`
          : phrase`Open the resistance again?`,
        detail: story.obstacle ? [phrase`It stands at DC ${story.obstacle.dc}`] : [],
      };
    case 'attempt.settle':
      return {
        question: command.reroll
          ? phrase`Spend INSPIRATION on the waiting roll?`
          : phrase`Let the waiting roll stand?`,
        detail: waitingRoll(view, story, command),
      };
    case 'inspiration.gain':
      return {
        question: command.text
          ? phrase`Award INSPIRATION for this: “${command.text}”?`
          : phrase`Award INSPIRATION?`,
      };
    case 'day.begin':
      return { question: phrase`Begin a new day?`, detail: usesRestored(view) };
    case 'party.adjust':
      // One that names no value is refused.
      if (adjustments(command) === '') return undefined;
      return {
        question: phrase`Set ${adjustments(command)}?`,
        detail: changesToValues(
          view,
          story,
          mergedAdjustment(view, story, command).data ?? command,
        ),
      };
    default:
      return undefined;
  }
}

function waitingRoll(
  view: State,
  { pending }: Story,
  { reroll }: CommandOf<'attempt.settle'>,
): string[] {
  const hero = pending && view.characters[pending.attempt.by];
  if (!hero) return [];

  const { die, dc } = pending.attempt;
  const { total, verdict, ctd } = resultOf(view, hero, pending.attempt);
  return [
    phrase`${hero.name} rolled ${die}, for a total of ${total} against DC ${dc}`,
    phrase`If it stands: ${VERDICT_NAMES[verdict]}${verdict === 'death' ? '' : phrase`, and CTD ${ctd}`}`,
    ...(reroll ? [phrase`A second roll stands, whatever it is`] : []),
  ];
}

function usesRestored(view: State): string[] {
  return living(view).flatMap((hero) =>
    hero.aspects
      .filter(({ usedToday }) => usedToday > 0)
      .map(
        ({ name, usedToday }) =>
          phrase`${hero.name} gets back ${counted(usedToday, 'use')} of ${name}`,
      ),
  );
}
