import * as z from 'zod';
import { id } from '../text.ts';

export const documentAnswer = z.object({
  version: z.string(),
  content: z.union([z.string(), z.record(z.string(), z.custom<object>().meta({ type: 'object' }))]),
});
export type DocumentAnswer = z.infer<typeof documentAnswer>;

export const foundPages = z.object({
  pages: z.array(
    z.object({ id, excerpt: z.string().describe('The first sentence that matches.') }),
  ),
});
export type FoundPages = z.infer<typeof foundPages>;
