import { id, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { count, hero, training } from './hero.ts';
import { answer, attempt, dungeon, obstacle, outcome, prompt } from './scene.ts';
import { tables } from './tables.ts';

export const rules = z.strictObject({
  halveRelief: z.boolean().default(false),
  capTraining: z.boolean().default(false),
  separateCtd: z.boolean().default(false),
});
export type Rules = z.infer<typeof rules>;

/** CTD over a story. Each point is the highest of `stride` readings. */
const chart = z.object({ points: z.array(count), stride: count, readings: count });
export type Chart = z.infer<typeof chart>;

export const ending = z.enum(['death', 'triumph', 'closed']);
export type Ending = z.infer<typeof ending>;

const story = z.object({
  number: count,
  title: stored.name,
  setting: stored.passage,
  opening: stored.passage,
  goal: stored.passage,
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
  name: stored.name,
  owner: id.nullable(),
  story: count,
  title: stored.name,
  goal: stored.passage,
  /** The obstacle that ended them. */
  cause: stored.passage,
  scene: count,
  overcome: count,
  die: count,
  ctd: count,
  epitaph: stored.passage,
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
