import type { Id } from '@roundkeeper/protocol';
import type { PageView } from '@roundkeeper/rules/table';
import type { Table } from '../table/table.svelte.ts';

export interface NewPage extends Pick<PageView, 'title' | 'kind'> {
  text?: string;
  secret: boolean;
}

/** Resolves to the new page's id, or to nothing if it was refused. */
export async function createPage(table: Table, page: NewPage): Promise<Id | undefined> {
  const before = table.settings.pages;
  if (!(await table.send({ type: 'page.put', ...page }))) return undefined;

  const fresh = Object.values(table.settings.pages).filter(({ id }) => !(id in before));
  return fresh.findLast(({ title }) => title === page.title.trim())?.id;
}
