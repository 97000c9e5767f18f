import type { Earlier, Game, GameTypes, Sight } from './game.ts';

/** Gives the view of each state in a series, built on the one before. */
export function watching<T extends GameTypes>(
  game: Game<T>,
  sight: Sight,
): (state: T['state']) => T['view'] {
  let earlier: Earlier<T['state'], T['view']> | undefined;

  return (state) => {
    if (earlier?.state !== state) earlier = { state, view: game.view(state, sight, earlier) };
    return earlier.view;
  };
}
