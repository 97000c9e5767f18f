import * as z from 'zod';
import { count, pair } from './hero.ts';
import { named } from './named.ts';
import { bonus, followed, rerollable, verdict } from './scene.ts';

/** A feed entry's `data`: the part that it plays in the book, and what the book tells it from. */
export const part = z.discriminatedUnion('type', [
  named('title', { tale: count }),
  named('entrance', {
    /** Absent for a hero who is carried on, whose entrance an undo strikes out. */
    tale: count.optional(),
    name: z.string(),
    description: z.string(),
    aspects: z.array(z.string()),
  }),
  named('heading', { scene: count, words: z.array(z.string()) }),
  named('attempt', {
    ...pair.shape,
    name: z.string(),
    die: count,
    bonuses: z.array(bonus),
    total: z.int(),
    dc: count,
    verdict,
    discarded: count.optional(),
    wasFatal: z.boolean().optional(),
    /** What it did to CTD and DOOM, a sentence for each. */
    effects: z.array(z.string()),
    omen: z.string().optional(),
  }),
  /** What a hero took from the last attempt, which can be written down in the next scene. */
  named('consequence', {}),
  /** A player's answer to "What happens?". */
  named('sequel', { after: followed }),
  named('reroll', { on: rerollable, word: z.string() }),
  named('answer', { question: z.string(), yes: z.boolean(), rerolled: z.boolean() }),
  named('inscription', { stone: z.string() }),
  /** Any other turn in the story, as the book words it. */
  named('turn', { line: z.string(), aside: z.string().optional() }),
]);
export type Part = z.infer<typeof part>;
export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }>;
