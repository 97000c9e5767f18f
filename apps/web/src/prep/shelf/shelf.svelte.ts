import type { Id } from '@roundkeeper/protocol';
import type { Kit, Prepared } from '@roundkeeper/rules/encounter';
import { shelved } from '@roundkeeper/rules/prep';
import type { TableCommand } from '@roundkeeper/rules/table';
import type { Arena } from '../../fight/context.svelte.ts';
import { OpenDocument } from '../../table/open-document.svelte.ts';

interface Put {
  item: Prepared;
  /** With an id, it takes the place of what lies there. */
  id?: Id;
  /** What it was made from, so that others' changes since then are kept. */
  base?: Prepared;
}

/** A table's bestiary and saved encounters. */
export class Shelf {
  readonly #stored: OpenDocument;
  readonly #storedItems = $derived.by(() => this.#stored.items);
  readonly all = $derived.by(() => shelved(this.kit, this.#storedItems));
  readonly items = $derived(this.all.map(({ item }) => item));
  readonly bestiary = $derived(
    this.all.flatMap(({ id, item }) => (item.kind === 'foe' ? [{ id, item }] : [])),
  );
  readonly encounters = $derived(
    this.all.flatMap(({ id, item }) => (item.kind === 'encounter' ? [{ id, item }] : [])),
  );

  /** The bestiary's, and then the game's own. */
  readonly foes = $derived.by(() =>
    [...this.bestiary.map(({ item }) => item), ...this.kit.stockFoes].map(({ sheet }) => sheet),
  );

  /** Make it as a component starts. */
  constructor(
    private readonly table: Arena['table'],
    private readonly kit: Kit,
    isOpen: () => boolean,
  ) {
    this.#stored = new OpenDocument(table, 'shelf', isOpen);
  }

  get isLoading(): boolean {
    return this.#stored.isLoading;
  }

  /** One command, so the shelf takes all of them or none. */
  put(items: Put[]): Promise<boolean> {
    return this.#send({ type: 'shelf.put', items });
  }

  remove(id: Id): Promise<boolean> {
    return this.#send({ type: 'shelf.remove', ids: [id] });
  }

  async #send(command: TableCommand): Promise<boolean> {
    const isTaken = await this.table.send(command);
    await this.#stored.refresh();
    return isTaken;
  }
}
