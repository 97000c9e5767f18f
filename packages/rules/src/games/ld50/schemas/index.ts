export type { Command, CommandOf } from './commands.ts';
export type { Event, EventOf } from './events.ts';
export type { Aspect, AspectSheet, Hero, HeroSheet, Pair, Training } from './hero.ts';
export type { Part, PartOf } from './part.ts';
export type {
  Answer,
  Attempt,
  Bonus,
  Dungeon,
  Followed,
  Obstacle,
  Outcome,
  Prompt,
  Result,
  Room,
  Stakes,
  Topic,
  Verdict,
} from './scene.ts';
export type { Chart, Ending, Grave, Rules, State, Story } from './state.ts';
export type { Tables } from './tables.ts';
