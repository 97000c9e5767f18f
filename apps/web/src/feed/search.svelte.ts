import { readFeed } from '@roundkeeper/client';
import { searchFor, type FeedPage } from '@roundkeeper/protocol';
import type { Table } from '../table/table.svelte.ts';
import { attempt } from '../ui/toast.svelte.ts';

const TYPING_PAUSE_MS = 250;
const PAGE = 100;

interface Answer extends FeedPage {
  search: string;
  /** The time of the newest entry that the page held when it asked. */
  asked: number;
}

/** A search of the whole feed, which the server makes, since the page holds only the newest part. */
export class Search {
  words = $state('');

  /** The server's answer, and whatever has come since that holds the words. */
  readonly found = $derived.by((): FeedPage | undefined => {
    if (!this.#answer) return undefined;
    const { entries, more, search, asked } = this.#answer;
    const news = this.#table.feed
      .filter(({ at }) => at >= asked)
      .filter(searchFor(search))
      .filter(({ id }) => !entries.some((known) => known.id === id));
    return { entries: [...entries, ...news], more };
  });

  #answer = $state.raw<Answer>();
  #asks = 0;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;

    $effect(() => {
      if (this.words.trim() === '') {
        this.#asks += 1;
        this.#answer = undefined;
        return undefined;
      }
      const timer = setTimeout(() => this.#ask(PAGE), TYPING_PAUSE_MS);
      return () => clearTimeout(timer);
    });
    table.onRevision(() => this.#ask(Math.max(PAGE, this.found?.entries.length ?? 0)));
  }

  async loadOlder(): Promise<void> {
    const answer = this.#answer;
    if (!answer) return;

    const { search, entries } = answer;
    const older = await readFeed(this.#table.api, { search, before: entries[0]?.id }, PAGE);
    if (this.#answer !== answer) return;
    this.#answer = { ...answer, entries: [...older.entries, ...entries], more: older.more };
  }

  /** If the server cannot be asked, the earlier answer goes too, since it may no longer be true. */
  async #ask(count: number): Promise<void> {
    const search = this.words;
    if (search.trim() === '') return;

    const ask = ++this.#asks;
    const asked = this.#table.feed.at(-1)?.at ?? 0;
    const page = await attempt(() => readFeed(this.#table.api, { search }, count));
    if (ask === this.#asks) this.#answer = page && { ...page, search, asked };
  }
}
