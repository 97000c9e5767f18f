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
  /** Spectators saw nothing of it. */
  secret?: true;
}

type Source = Pick<SessionApi, 'json'>;

/** One fight or story, fetched a reel at a time. Stills share all that did not change. */
export class Film {
  /** Opens on the fight that holds this feed entry. */
  static async around(api: Source, moment: string): Promise<Film> {
    return new Film(api, moment, await api.json('/replay', { query: { moment } }));
  }

  /** The place of the moment that it was opened on. */
  readonly opening: number;
  stills = $state.raw<Still[]>([]);
  #later = $state<string>();
  #fetching: Promise<void> | undefined;
  #rereads = 0;
  readonly #api: Source;
  readonly #moment: string;

  private constructor(api: Source, moment: string, reel: Reel) {
    this.#api = api;
    this.#moment = moment;
    this.opening = reel.place ?? 0;
    this.#splice(reel);
  }

  get hasMore(): boolean {
    return this.#later !== undefined;
  }

  /** The entry nearest to this place that everybody saw, so that a link opens for whoever gets it. */
  linkableAt(place: number): string | undefined {
    const isOpen = ({ secret }: Still) => !secret;
    const still = this.stills.slice(0, place + 1).findLast(isOpen) ?? this.stills.find(isOpen);
    return still?.entries[0]?.id;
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

  /** Fetches it all again, and only then puts that in place of what is on show. */
  async reread(): Promise<void> {
    const reread = ++this.#rereads;
    const fresh = await Film.around(this.#api, this.#moment);
    while (fresh.hasMore && fresh.stills.length < this.stills.length) await fresh.fetchMore();
    await this.#fetching;
    if (reread !== this.#rereads) return;

    this.stills = fresh.stills;
    this.#later = fresh.#later;
  }

  #splice({ view, frames, later }: Reel): void {
    const stills = frames.map(({ patches, ...told }) => {
      view = applyPatches(view, patches);
      return { view, ...told };
    });
    this.stills = [...this.stills, ...stills];
    this.#later = later;
  }
}
