import { freeze, produce } from 'immer';
import type { Game, GameTypes } from './game.ts';

/** The state after one of the game's own events. */
export function evolved<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  event: T['event'],
  inDraft = produce,
): T['state'] {
  const copy = game.draftFor?.(state, event);
  if (!copy) return inDraft(state, (draft: T['state']) => void game.evolve(draft, event));

  game.evolve(copy, event);
  // Wherever immer freezes, so does this, and a write to a part that was not copied throws.
  return Object.isFrozen(state) ? freeze(copy, true) : copy;
}
