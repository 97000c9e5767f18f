import type { Id } from '@roundkeeper/protocol';
import type { Kit, Prepared } from '@roundkeeper/rules/encounter';
import { shelved } from '@roundkeeper/rules/prep';
import { createContext } from 'svelte';
import type { Arena } from '../fight/context.svelte.ts';
import { Draft } from './encounter/draft.svelte.ts';

export type Tab = 'encounter' | 'bestiary' | 'saved' | 'transfer';

/** What is being prepared at one table. */
export class Workshop {
  tab = $state<Tab>('encounter');
  readonly draft: Draft;

  readonly #stored = $derived.by(() => this.arena.table.settings.shelf);
  readonly shelf = $derived.by(() => shelved(this.kit, this.#stored));
  readonly items = $derived(this.shelf.map(({ item }) => item));
  readonly bestiary = $derived(
    this.shelf.flatMap(({ id, item }) => (item.kind === 'foe' ? [{ id, ...item }] : [])),
  );
  readonly encounters = $derived(
    this.shelf.flatMap(({ id, item }) => (item.kind === 'encounter' ? [{ id, ...item }] : [])),
  );

  constructor(
    readonly arena: Arena,
    readonly kit: Kit,
  ) {
    this.draft = new Draft(arena, kit);
  }

  get game(): string {
    return this.arena.table.screens.game.id;
  }

  /** With an id, it takes the place of what lies there. */
  put(item: Prepared, id?: Id): Promise<boolean> {
    return this.arena.table.send({ type: 'shelf.put', items: [{ id, item }] });
  }

  /** One command, so the shelf takes all of them or none. */
  putAll(items: Prepared[]): Promise<boolean> {
    return this.arena.table.send({ type: 'shelf.put', items: items.map((item) => ({ item })) });
  }

  remove(id: Id): Promise<boolean> {
    return this.arena.table.send({ type: 'shelf.remove', ids: [id] });
  }
}

export const [useWorkshop, provideWorkshop] = createContext<Workshop>();
