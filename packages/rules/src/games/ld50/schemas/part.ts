import * as z from 'zod';
import { count } from './hero.ts';
import { named } from './named.ts';
import { rerollable } from './scene.ts';

/** A feed entry's `data`: the part that it plays in the book, where that hangs on other entries. */
export const part = z.discriminatedUnion('type', [
  named('title', { tale: count }),
  named('entrance', { tale: count }),
  named('heading', { scene: count, words: z.array(z.string()) }),
  named('attempt', {
    /** `lead` is all that the entry says before it reads the omen. */
    omen: z.object({ lead: z.string(), kindly: z.boolean() }).optional(),
  }),
  /** What a hero took from the last attempt, which can be written down in the next scene. */
  named('consequence', {}),
  named('reroll', { on: rerollable, word: z.string() }),
  named('answer', { rerolled: z.boolean() }),
  named('inscription', { stone: z.string() }),
]);
export type Part = z.infer<typeof part>;
