import type { SessionApi } from '@roundkeeper/client';
import type { FeedEntry } from '@roundkeeper/protocol';
import type { Board } from '@roundkeeper/rules';
import type { Reel } from '@roundkeeper/rules/record';
import { applyPatches, enablePatches } from 'immer';

enablePatches();

/** The game as it looked after one command, and what the feed said of it. */
export interface Still {
  view: Board;
  entries: FeedEntry[];
}

type Source = Pick<SessionApi, 'json'>;

/** One fight or story, fetched a reel at a time. Stills share all that did not change. */
export class Film {
  /** Opens on the fight that holds this feed entry. */
  static async around(api: Source, moment: string): Promise<Film> {
    return new Film(api, await api.json('/replay', { query: { moment } }));
  }

  stills = $state.raw<Still[]>([]);
  #later = $state<string>();
  #fetching: Promise<void> | undefined;
  readonly #api: Source;

  private constructor(api: Source, reel: Reel) {
    this.#api = api;
    this.#splice(reel);
  }

  get hasMore(): boolean {
    return this.#later !== undefined;
  }

  /** The place of the still that holds this entry, or else of the first. */
  placeOf(entry: string): number {
    return Math.max(
      0,
      this.stills.findIndex(({ entries }) => entries.some(({ id }) => id === entry)),
    );
  }

  fetchMore(): Promise<void> {
    this.#fetching ??= this.#api
      .json<Reel>('/replay', { query: { from: this.#later } })
      .then((reel) => this.#splice(reel))
      .finally(() => (this.#fetching = undefined));
    return this.#fetching;
  }

  async fetchAll(): Promise<void> {
    while (this.hasMore) await this.fetchMore();
  }

  #splice({ view, frames, later }: Reel): void {
    const stills = frames.map(({ entries, patches }) => {
      view = applyPatches(view, patches);
      return { view, entries };
    });
    this.stills = [...this.stills, ...stills];
    this.#later = later;
  }
}
