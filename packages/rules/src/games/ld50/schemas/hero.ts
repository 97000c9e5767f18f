import { holding, id, LIMITS, name, picture, stored, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { character } from '../../../game/index.ts';
import { HIGHEST_NUMBER, LD50_LIMITS } from '../limits.ts';

export const count = z.int().nonnegative();
export const modifier = z.int().min(-HIGHEST_NUMBER).max(HIGHEST_NUMBER);

/** An aspect as a player writes it. */
export const aspectSheet = z.strictObject({
  name,
  /** A scaling aspect is worth half the DC. */
  modifier: z.union([modifier, z.literal('scaling')]),
  usesPerDay: z.int().min(1).max(HIGHEST_NUMBER).optional(),
  /** Until it is treated, CTD cannot fall. */
  holdsCtd: z.boolean().optional(),
  /** Until it is treated, every attempt adds 1 to CTD. */
  bleeds: z.boolean().optional(),
});
export type AspectSheet = z.infer<typeof aspectSheet>;

export const aspect = aspectSheet.extend({ id, usedToday: count });
export type Aspect = z.infer<typeof aspect>;

export const pair = z.strictObject({ action: name, approach: name });
export type Pair = z.infer<typeof pair>;

/** A list, since Actions and Approaches are a player's own words and so cannot key a record. */
export const training = z
  .array(pair.extend({ level: count.max(HIGHEST_NUMBER) }))
  .max(LD50_LIMITS.trainedPairs);
export type Training = z.infer<typeof training>;

const description = holding('passage', text(LIMITS.line));

export const heroSheet = z.strictObject({
  name,
  description: description.default(''),
  aspects: z.array(aspectSheet).max(LD50_LIMITS.aspects).default([]),
  training: training.default([]),
});
export type HeroSheet = z.infer<typeof heroSheet>;

/** What a player can change of a hero, besides their aspects. */
export const heroDetails = z.strictObject({
  name,
  description,
  portrait: picture.optional(),
});

export const hero = character.extend({
  description: stored.passage,
  aspects: z.array(aspect),
  /** What the hero brings to a story. The party holds the training that counts. */
  training,
  /** The number of the story that was current when the hero joined, or 0. */
  joinedIn: count,
  /** The story began with this hero. */
  founding: z.boolean(),
  ctd: count,
  fallen: z.boolean(),
});
export type Hero = z.infer<typeof hero>;
