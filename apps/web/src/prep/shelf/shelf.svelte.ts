import type { Id } from '@roundkeeper/protocol';
import type { Kit, Prepared } from '@roundkeeper/rules/encounter';
import { shelved } from '@roundkeeper/rules/prep';
import type { Arena } from '../../fight/context.svelte.ts';

interface Put {
  item: Prepared;
  /** With an id, it takes the place of what lies there. */
  id?: Id;
  /** What it was made from, so that others' changes since then are kept. */
  base?: Prepared;
}

/** A table's bestiary and saved encounters. */
export class Shelf {
  readonly #stored = $derived.by(() => this.table.settings.shelf);
  readonly all = $derived.by(() => shelved(this.kit, this.#stored));
  readonly items = $derived(this.all.map(({ item }) => item));
  readonly bestiary = $derived(
    this.all.flatMap(({ id, item }) => (item.kind === 'foe' ? [{ id, item }] : [])),
  );
  readonly encounters = $derived(
    this.all.flatMap(({ id, item }) => (item.kind === 'encounter' ? [{ id, item }] : [])),
  );

  constructor(
    private readonly table: Arena['table'],
    private readonly kit: Kit,
  ) {}

  /** One command, so the shelf takes all of them or none. */
  put(items: Put[]): Promise<boolean> {
    return this.table.send({ type: 'shelf.put', items });
  }

  remove(id: Id): Promise<boolean> {
    return this.table.send({ type: 'shelf.remove', ids: [id] });
  }
}
