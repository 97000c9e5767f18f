import * as z from 'zod';
import type { Id } from '../text.ts';

/** By the name of each document that an audience may read: `shelf`, `notes` or `handout-<id>`. */
export type DocumentVersions = Record<string, string>;

export function handoutDocument(handout: Id): string {
  return `handout-${handout}`;
}

export const documentAnswer = z.object({
  version: z.string(),
  content: z.union([z.string(), z.record(z.string(), z.custom<object>().meta({ type: 'object' }))]),
});
export type DocumentAnswer = z.infer<typeof documentAnswer>;
