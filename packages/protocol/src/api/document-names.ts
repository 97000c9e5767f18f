// Apart from the schemas, so that a page can name a document without loading zod.
import type { Id } from '../text.ts';

/** By the name of each document that an audience may read: `shelf` or `page-<id>`. */
export type DocumentVersions = Record<string, string>;

export function pageDocument(page: Id): string {
  return `page-${page}`;
}
