import type { Game } from '@roundkeeper/rules';

/** A game's whole rules. Play does not need them, since the server decides: so they load on demand. */
export async function loadRules(id: string): Promise<Game> {
  const { GAMES } = await import('@roundkeeper/rules/games');
  const game = GAMES.get(id);
  if (!game) throw new Error(`This page has no rules for the game "${id}".`);
  return game;
}
