import { refuse } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Viewer } from '../game/character.ts';
import type { Board, Command, Game } from '../game/game.ts';
import { proseIn, textsIn } from '../game/prose.ts';
import { shared } from '../game/shared.ts';

export const NO_OWN_WORDS = refuse(
  'muted',
  'You are muted at this table. You can play on, but without words of your own.',
  'forbidden',
);

/**
 * Whether a game's command would put the sender's words before the table: any prose, or a name
 * that is not there yet. No list of commands is kept, so a new one cannot slip past a mute.
 */
export function speaks(game: Game, view: Board, command: Command, viewer: Viewer): boolean {
  // What an edit began with is only compared, and never shown.
  const said = { ...command, base: undefined };
  const stock = stockOf(game);
  if (proseIn(said, game.prose).some(({ text }) => !stock.has(text))) return true;

  const onTheTable = wordsIn([view, game.actions(view, viewer)]);
  return [...wordsIn(said)].some((text) => !stock.has(text) && !onTheTable.has(text));
}

/** The game's own words: its ready-made things, and each fixed choice in its commands. */
const stockOf = shared((game: Game) => {
  const choices = z.toJSONSchema(game.schemas.command, { io: 'input', unrepresentable: 'any' });
  return wordsIn(['', choices, game.stock]);
});

function wordsIn(thing: unknown): Set<string> {
  return new Set(textsIn(thing).map(({ text }) => text));
}
