import { ApiError } from '@roundkeeper/client';
import type { DocumentAnswer, DocumentVersions, Id } from '@roundkeeper/protocol';
import type { TableView } from '@roundkeeper/rules/table';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Table } from './table.svelte.ts';

const RETRY_MS = 1_000;

type Source = Pick<Table, 'api' | 'settings'>;

/** What each table has fetched, so that a document opens at once the second time, even offline. */
const fetched = new WeakMap<Source, SvelteMap<string, DocumentAnswer>>();

/**
 * The shelf or a page's text, which a connection's view holds only a version of. It is
 * fetched when it is opened, and again when its version changes. Make it as a component starts.
 */
export class OpenDocument {
  readonly #held: SvelteMap<string, DocumentAnswer>;
  #fetching = Promise.resolve();
  #isWanted = false;

  constructor(
    private readonly table: Source,
    private readonly name: string,
    isOpen = () => true,
  ) {
    this.#held = fetched.get(table) ?? new SvelteMap();
    fetched.set(table, this.#held);

    $effect(() => {
      if (!isOpen() || this.#version === undefined) return;
      this.#isWanted = true;
      untrack(() => void this.refresh());
      return () => (this.#isWanted = false);
    });
  }

  get isLoading(): boolean {
    return this.#version !== undefined && !this.#held.has(this.name);
  }

  /** Undefined while it loads, and if the view lists no such document. */
  get text(): string | undefined {
    const content = this.#content;
    return typeof content === 'string' ? content : undefined;
  }

  get items(): Record<Id, object> | undefined {
    const content = this.#content;
    return typeof content === 'object' ? content : undefined;
  }

  /** Resolves once it is as new as the view, and so holds the effect of an answered command. */
  refresh(): Promise<void> {
    // One at a time, so that an older answer cannot arrive after a newer one.
    return (this.#fetching = this.#fetching.then(() => this.#fetch()));
  }

  get #version(): string | undefined {
    const view: TableView & { documents?: DocumentVersions } = this.table.settings;
    return view.documents?.[this.name];
  }

  get #content(): DocumentAnswer['content'] | undefined {
    return this.#version === undefined ? undefined : this.#held.get(this.name)?.content;
  }

  async #fetch(): Promise<void> {
    const version = this.#version;
    if (version === undefined || version === this.#held.get(this.name)?.version) return;
    try {
      this.#held.set(this.name, await this.table.api.document(this.name));
    } catch (error) {
      // A document that has gone is about to leave the view too.
      if (!this.#isWanted || (error instanceof ApiError && error.code === 'not_found')) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      await this.#fetch();
    }
  }
}
