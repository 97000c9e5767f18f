/** Stands in for the registry of games, in the benchmark's own bundle of the server. */
import type { Game } from '@roundkeeper/rules/game';
import { GAMES as SHIPPED } from '@roundkeeper/rules/games';
import { fight } from './game.ts';

export * from '@roundkeeper/rules/games';

export const GAMES = new Map<string, Game>([...SHIPPED, [fight.id, fight]]);
