import type { Viewer } from '../../game/index.ts';
import { living, running } from './party.ts';
import type { Grave, State } from './schemas/index.ts';

/** A GM chooses the story. With none, it is not for one player to close a story on the others. */
export function mayBeginStory(view: State, viewer: Viewer): boolean {
  if (viewer.tableHasGm) return viewer.gm;
  const story = running(view);
  if (!story) return true;

  // A player whose hero has just died is still at the table, choosing another.
  const justFallen = view.graveyard.filter((grave) => grave.story >= story.number - 1);
  return [...living(view), ...justFallen].every(
    ({ owner }) => owner === null || owner === viewer.seat,
  );
}

export function mayInscribe(viewer: Viewer, { owner }: Grave): boolean {
  return viewer.gm || owner === null || owner === viewer.seat;
}
