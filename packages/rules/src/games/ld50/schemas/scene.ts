import { id, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { count, pair } from './hero.ts';
import { dc } from './tables.ts';

/** A word from the prompt table. Once it has been rolled again, it stands. */
export const prompt = z.object({ word: stored.name, die: count, rerolled: z.boolean() });
export type Prompt = z.infer<typeof prompt>;

/** The prompts that can be rolled again. */
export const rerollable = z.enum(['first', 'second', 'omen']);

/** The results that a player can write on from. An omen comes with its attempt. */
export const followed = z.enum(['attempt', 'answer']);
export type Followed = z.infer<typeof followed>;

export const obstacle = z.object({
  text: stored.passage,
  /** `room` bars the way through a dungeon, and `dwellers` is learning who lives in one. */
  kind: z.enum(['scene', 'room', 'dwellers']),
  /** The resistance that it was last given. */
  dc,
  /** The GM or a vote has set that resistance, so an attempt cannot choose another. */
  fixed: z.boolean(),
  tries: count,
});
export type Obstacle = z.infer<typeof obstacle>;

export const bonus = z.object({ name: stored.name, value: z.int() });
export type Bonus = z.infer<typeof bonus>;

/** A try at an obstacle, with its die as it lies. */
export const attempt = z.object({
  ...pair.shape,
  by: id,
  name: stored.name,
  dc,
  bonuses: z.array(bonus),
  /** The aspects that it takes a daily use of. */
  uses: z.array(id),
  die: count,
  /** The scene that it was made in. Release 1.0.0 did not record it. */
  scene: count.optional(),
});
export type Attempt = z.infer<typeof attempt>;

export const verdict = z.enum(['success', 'complication', 'boon', 'failure', 'death']);
export type Verdict = z.infer<typeof verdict>;

export const result = z.object({
  total: z.int(),
  verdict,
  ctdBefore: count,
  ctd: count,
  /** What bleeding added to CTD. */
  bled: count.optional(),
  /** A wound kept CTD from falling. */
  held: z.literal(true).optional(),
});
export type Result = z.infer<typeof result>;

/** The last attempt, for as long as its offers stand. */
export const outcome = z.object({
  attempt,
  result,
  /** The prompt that a failure rolls. */
  omen: prompt.nullable(),
  /** Its boon or complication has been written down as an aspect. */
  noted: z.boolean(),
  trained: z.boolean(),
  /** The monster-manual page that it revealed. */
  page: count.optional(),
});
export type Outcome = z.infer<typeof outcome>;

/** What a yes from the Oracle would do to the hero. */
export const stakes = z.enum(['harm', 'help', 'neutral']);
export type Stakes = z.infer<typeof stakes>;

/** What the Oracle can put on a dungeon's map. */
export const topic = z.enum(['onward', 'shortcut', 'monster', 'trap', 'treasure']);
export type Topic = z.infer<typeof topic>;

export const answer = z.object({
  question: stored.passage,
  likelihood: stored.name,
  yesFrom: count,
  /** What DOOM added to the die. */
  shift: z.int(),
  die: count,
  yes: z.boolean(),
  rerolled: z.boolean(),
  about: z.object({ room: count, topic }).optional(),
});
export type Answer = z.infer<typeof answer>;

const room = z.object({
  obstacle: stored.passage.nullable(),
  cleared: z.boolean(),
  facts: z.partialRecord(topic, z.boolean()),
});
export type Room = z.infer<typeof room>;

export const dungeon = z.object({
  name: stored.name,
  size: count,
  /** The rooms found so far, from the entrance on. The party is in the last. */
  rooms: z.array(room),
  /** The monster-manual page of whoever lives here, once that is known. */
  page: count.nullable(),
});
export type Dungeon = z.infer<typeof dungeon>;
