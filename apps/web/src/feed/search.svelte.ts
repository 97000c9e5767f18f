import type { FeedPage, FeedQuery } from '@roundkeeper/protocol';
import { attempt } from '../ui/toast.svelte.ts';

const TYPING_PAUSE_MS = 250;

/** A search of the whole feed, which the server makes, since the page holds only the newest part. */
export class Search {
  words = $state('');
  found = $state.raw<FeedPage>();

  readonly #find: (query: Partial<FeedQuery>) => Promise<FeedPage>;

  constructor(find: (query: Partial<FeedQuery>) => Promise<FeedPage>) {
    this.#find = find;

    $effect(() => {
      if (this.words.trim() === '') {
        this.found = undefined;
        return undefined;
      }
      const timer = setTimeout(() => attempt(() => this.#fetch()), TYPING_PAUSE_MS);
      return () => clearTimeout(timer);
    });
  }

  loadOlder(): Promise<void> {
    return this.#fetch(this.found?.entries);
  }

  async #fetch(newer: FeedPage['entries'] = []): Promise<void> {
    const search = this.words;
    const { entries, more } = await this.#find({ search, before: newer[0]?.id });
    if (search === this.words) this.found = { entries: [...entries, ...newer], more };
  }
}
