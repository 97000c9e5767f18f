import type { Id } from '@roundkeeper/protocol';
import { memoize } from '@roundkeeper/rules';
import type { Table } from '../table/table.svelte.ts';
import type { Draft } from '../ui/draft.svelte.ts';
import { isString, listOf } from '../ui/shape.ts';
import { Stored } from '../ui/stored.svelte.ts';

export type Section = 'pages' | 'handouts' | 'pins' | 'evenings';

/** Where the journal opens: at what was last read, so that a reload returns to unsaved typing. */
export function bookmarkOf(table: Table): Draft<{ section: Section; page?: Id | undefined }> {
  return table.draft('bookmark', { section: 'pages' });
}

/** The handouts that this seat has been told of in this browser. */
export const toldOf = memoize(
  ({ api, me }: Table) => new Stored(`handouts.${api.id}.${me?.id}`, listOf(isString), []),
);
