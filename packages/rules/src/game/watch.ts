import { fieldsOf } from './fields.ts';
import type { Earlier, Game, GameTypes, Sight } from './game.ts';
import { plain } from './passages.ts';

/** A view that may leave the server: its passages are plain text. */
export function viewOfGame<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  sight: Sight,
  earlier?: Earlier<T['state'], T['view']>,
): T['view'] {
  if (earlier?.state === state) return earlier.view;

  const shown = (tagged: T['state']) =>
    fieldsOf(game).passages.mapTexts(game.schemas.state, tagged, (text) => plain(text));
  return game.view(shown(state), sight, earlier && { ...earlier, state: shown(earlier.state) });
}

/** Gives the view of each state in a series, built on the one before. */
export function watching<T extends GameTypes>(
  game: Game<T>,
  sight: Sight,
): (state: T['state']) => T['view'] {
  let earlier: Earlier<T['state'], T['view']> | undefined;

  return (state) => {
    earlier = { state, view: viewOfGame(game, state, sight, earlier) };
    return earlier.view;
  };
}
