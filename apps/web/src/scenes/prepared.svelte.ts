import type { Id } from '@roundkeeper/protocol';
import type { Person, PreparedScene } from '@roundkeeper/rules/table';
import { OpenDocument } from '../table/open-document.svelte.ts';
import type { Table } from '../table/table.svelte.ts';

type Source = Pick<Table, 'api' | 'settings'>;

/** Prepared scenes or people with their texts, which the view leaves out. Make it as a component starts. */
export class Prepared<Item extends { id: Id }> {
  readonly #document: OpenDocument;

  private constructor(
    table: Source,
    name: string,
    private readonly outline: (id: Id) => Item | undefined,
  ) {
    this.#document = new OpenDocument(table, name);
  }

  static scenes(table: Source): Prepared<PreparedScene> {
    return new Prepared(table, 'scenes', (id) =>
      table.settings.scenes?.find((scene) => scene.id === id),
    );
  }

  static people(table: Source): Prepared<Person> {
    return new Prepared(table, 'people', (id) => table.settings.people?.[id]);
  }

  get(id: Id | undefined): Item | undefined {
    if (id === undefined) return undefined;
    const [outline, whole] = [this.outline(id), this.#document.items?.[id]];
    return outline && whole && { ...outline, ...whole };
  }

  /** The live value for an `Edit`. If somebody deletes the item meanwhile, it stays as it last was. */
  follow(id: Id | undefined, blank: Omit<Item, 'id'>): () => Omit<Item, 'id'> {
    let last = blank;
    return () => {
      const item = this.get(id);
      if (!item) return last;
      const { id: _, ...plan } = item;
      return (last = plan);
    };
  }

  /** Resolves once it is as new as the view. */
  refresh(): Promise<void> {
    return this.#document.refresh();
  }
}

/** Sends a command that adds to a list, and gives the id of what it added. */
export async function idAdded(
  list: () => { id: Id }[],
  send: () => Promise<boolean>,
): Promise<Id | undefined> {
  const known = list().map(({ id }) => id);
  return (await send()) ? list().findLast(({ id }) => !known.includes(id))?.id : undefined;
}

export function notesHelp({ settings }: Source): string {
  return settings.hasGm ? 'Only the GM reads them.' : 'Without a GM, everybody can read them.';
}
