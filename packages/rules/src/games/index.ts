import type { Game } from '../game/game.ts';
import { ld50 } from './ld50/index.ts';

/** Every game that the server can host, by id. */
export const GAMES: ReadonlyMap<string, Game> = new Map([ld50].map((game) => [game.id, game]));
