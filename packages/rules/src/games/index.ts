import type { Game } from '../game/game.ts';
import { aym } from './aym/index.ts';
import { ld50 } from './ld50/index.ts';
import { overlord } from './overlord/index.ts';

const ALL: Game[] = [overlord, aym, ld50];

/** Every game that the server can host, by id. */
export const GAMES: ReadonlyMap<string, Game> = new Map(ALL.map((game) => [game.id, game]));
