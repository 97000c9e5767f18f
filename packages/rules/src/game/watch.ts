import { fieldsOf, type Mapped } from './fields.ts';
import type { Earlier, Game, GameTypes, Sight } from './game.ts';
import { plain } from './passages.ts';

/** A state whose passages are plain text, so that a view of it may leave the server. */
export function plainState<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  earlier?: Mapped,
): T['state'] {
  return fieldsOf(game).passages.map(game.schemas.state, state, withoutTags, earlier);
}

function withoutTags(passage: unknown): unknown {
  return plain(passage);
}

/** The view of a plain state. */
export function viewOfGame<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  sight: Sight,
  earlier?: Earlier<T['state'], T['view']>,
): T['view'] {
  return earlier?.state === state ? earlier.view : game.view(state, sight, earlier);
}

/** Gives the view of each state in a series, built on the one before. */
export function watching<T extends GameTypes>(
  game: Game<T>,
  sight: Sight,
): (state: T['state']) => T['view'] {
  let earlier: Earlier<T['state'], T['view']> | undefined;
  let mapped: Mapped | undefined;

  return (tagged) => {
    const state = plainState(game, tagged, mapped);
    mapped = { value: tagged, result: state };
    earlier = { state, view: viewOfGame(game, state, sight, earlier) };
    return earlier.view;
  };
}
