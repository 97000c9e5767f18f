import type { Ruling, Viewer } from '../../game/index.ts';
import { living, running } from './party.ts';
import type { Command, State } from './schemas/index.ts';
import { adjustments } from './wording.ts';

/** Somebody who plays alone is their own judge. */
export function playsAlone(view: State, viewer: Viewer): boolean {
  const isTheirs = (owner: string | null): boolean => owner === null || owner === viewer.seat;
  return !viewer.tableHasGm && living(view).every((hero) => isTheirs(hero.owner));
}

export function ruling(view: State, command: Command, viewer: Viewer): Ruling | undefined {
  const question = playsAlone(view, viewer) ? undefined : questionFor(view, command);
  return question === undefined ? undefined : { question };
}

function questionFor(view: State, command: Command): string | undefined {
  switch (command.type) {
    case 'story.begin':
      return running(view) && `Close this story, and begin “${command.title}”?`;
    case 'story.end':
      return command.reached ? 'End the story with its goal achieved?' : 'Close the story here?';
    case 'goal.replace':
      return `Make “${command.goal}” the new goal?`;
    case 'tables.edit':
      return 'Replace the tables with an edited set?';
    case 'obstacle.fix':
      return command.dc ? `Fix the resistance at DC ${command.dc}?` : 'Open the resistance again?';
    case 'attempt.settle':
      return command.reroll
        ? 'Spend INSPIRATION on the waiting roll?'
        : 'Let the waiting roll stand?';
    case 'inspiration.gain':
      return command.text ? `Award INSPIRATION for “${command.text}”?` : 'Award INSPIRATION?';
    case 'day.begin':
      return 'Begin a new day?';
    case 'party.adjust':
      return `Set ${adjustments(command)}?`;
    default:
      return undefined;
  }
}
