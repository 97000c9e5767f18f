import type { Ruling, Viewer } from '../../game/index.ts';
import { living, running } from './party.ts';
import type { Command, Grave, State } from './schemas/index.ts';
import { adjustments } from './wording.ts';

/** Somebody who plays alone is their own judge. */
export function playsAlone(view: State, viewer: Viewer): boolean {
  const isTheirs = (owner: string | null): boolean => owner === null || owner === viewer.seat;
  return !viewer.tableHasGm && living(view).every((hero) => isTheirs(hero.owner));
}

/** A GM chooses the story. With none, it is not for one player to close a story on the others. */
export function mayBeginStory(view: State, viewer: Viewer): boolean {
  if (viewer.tableHasGm) return viewer.gm;
  return !running(view) || playsAlone(view, viewer);
}

export function mayInscribe(viewer: Viewer, { owner }: Grave): boolean {
  return viewer.gm || owner === null || owner === viewer.seat;
}

export function ruling(view: State, command: Command, viewer: Viewer): Ruling | undefined {
  const question = playsAlone(view, viewer) ? undefined : questionFor(command);
  return question === undefined ? undefined : { question, askable: true };
}

function questionFor(command: Command): string | undefined {
  switch (command.type) {
    case 'story.end':
      return command.reached ? 'End the story with its goal achieved?' : 'Close the story here?';
    case 'goal.replace':
      return `Make this the new goal: “${command.goal}”?`;
    case 'tables.edit':
      return 'Replace the tables with an edited set?';
    case 'obstacle.fix':
      return command.dc ? `Fix the resistance at DC ${command.dc}?` : 'Open the resistance again?';
    case 'attempt.settle':
      return command.reroll
        ? 'Spend INSPIRATION on the waiting roll?'
        : 'Let the waiting roll stand?';
    case 'inspiration.gain':
      return command.text ? `Award INSPIRATION for this: “${command.text}”?` : 'Award INSPIRATION?';
    case 'day.begin':
      return 'Begin a new day?';
    case 'party.adjust':
      return `Set ${adjustments(command)}?`;
    default:
      return undefined;
  }
}
