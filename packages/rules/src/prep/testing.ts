import { aym, kit as aymKit } from '../games/aym/index.ts';
import { kit as overlordKit, overlord } from '../games/overlord/index.ts';

/** Every game that fights in turns, for `describe.each`. */
export const FIGHTING_GAMES = [
  { id: overlord.id, game: overlord, kit: overlordKit },
  { id: aym.id, game: aym, kit: aymKit },
];
