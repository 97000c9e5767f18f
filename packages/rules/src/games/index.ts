import type { Game } from '../game/game.ts';
import type { AdventureDraft } from '../table/adventure.ts';
import { adventure as aymAdventure } from './aym/adventure.ts';
import { aym } from './aym/index.ts';
import { ld50 } from './ld50/index.ts';
import { adventure as overlordAdventure } from './overlord/adventure.ts';
import { overlord } from './overlord/index.ts';

const ALL: Game[] = [overlord, aym, ld50];

/** Every game that the server can host, by id. */
export const GAMES: ReadonlyMap<string, Game> = new Map(ALL.map((game) => [game.id, game]));

/** By the game's id. They are no part of a `Game`, so that no page loads them with the rules. */
export const SAMPLE_ADVENTURES: ReadonlyMap<string, AdventureDraft> = /* @__PURE__ */ new Map([
  ['overlord', overlordAdventure],
  ['aym', aymAdventure],
]);
