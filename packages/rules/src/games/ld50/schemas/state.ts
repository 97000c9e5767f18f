import { id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { count, hero, training } from './hero.ts';
import { rules } from './rules.ts';
import { answer, attempt, dungeon, obstacle, outcome, prompt } from './scene.ts';
import { tables } from './tables.ts';

/** CTD over a story. Each point is the highest of `stride` readings. */
const chart = z.object({ points: z.array(count), stride: count, readings: count });
export type Chart = z.infer<typeof chart>;

export const ending = z.enum(['death', 'triumph', 'closed']);
export type Ending = z.infer<typeof ending>;

const story = z.object({
  number: count,
  title: z.string(),
  setting: z.string(),
  opening: z.string(),
  goal: z.string(),
  ending: ending.nullable(),
  day: count,
  scene: count,
  overcome: count,
  /** The hero whose scene it is. */
  lead: id.nullable(),

  xp: count,
  doom: count,
  inspired: z.boolean(),
  training,
  chart,

  /** This scene's two words, or none between scenes. */
  prompts: z.array(prompt),
  obstacle: obstacle.nullable(),
  /** A die has been rolled, and INSPIRATION could still change it. */
  pending: z.object({ id, attempt }).nullable(),
  outcome: outcome.nullable(),
  answer: answer.nullable(),
  dungeon: dungeon.nullable(),
});
export type Story = z.infer<typeof story>;

export const grave = z.object({
  id,
  name: z.string(),
  owner: id.nullable(),
  story: count,
  title: z.string(),
  goal: z.string(),
  /** The obstacle that ended them. */
  cause: z.string(),
  scene: count,
  overcome: count,
  die: count,
  ctd: count,
  epitaph: z.string(),
});
export type Grave = z.infer<typeof grave>;

export const state = z.object({
  rules,
  characters: z.record(id, hero),
  tables,
  story: story.nullable(),
  /** The newest graves, oldest first. */
  graveyard: z.array(grave),
  buried: count,
});
export type State = z.infer<typeof state>;
