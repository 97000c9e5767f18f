import type { SessionApi } from '@roundkeeper/client';
import type { FeedEntry } from '@roundkeeper/protocol';
import type { Board } from '@roundkeeper/rules';
import type { ReplayPage } from '@roundkeeper/rules/record';
import { applyPatches, enablePatches } from 'immer';

enablePatches();

/** The game as it looked after one command, and what the feed said of it. */
export interface Frame {
  view: Board;
  entries: FeedEntry[];
  /** Spectators saw nothing of it. */
  secret?: true;
}

type Source = Pick<SessionApi, 'json'>;

/** One fight or story, fetched a page at a time. Frames share all that did not change. */
export class Timeline {
  /** Opens on the fight that holds this feed entry. */
  static async around(api: Source, moment: string): Promise<Timeline> {
    return new Timeline(api, moment, await api.json('/replay', { query: { moment } }));
  }

  /** The place of the moment that it was opened on. */
  readonly opening: number;
  frames = $state.raw<Frame[]>([]);
  #later = $state<string>();
  #next: Promise<ReplayPage> | undefined;
  #rereads = 0;
  readonly #api: Source;
  readonly #moment: string;

  private constructor(api: Source, moment: string, page: ReplayPage) {
    this.#api = api;
    this.#moment = moment;
    this.opening = page.place ?? 0;
    this.#append(page);
  }

  get hasMore(): boolean {
    return this.#later !== undefined;
  }

  /** The entry nearest to this place that everybody saw, so that a link opens for whoever gets it. */
  linkableAt(place: number): string | undefined {
    const isOpen = ({ secret }: Frame) => !secret;
    const frame = this.frames.slice(0, place + 1).findLast(isOpen) ?? this.frames.find(isOpen);
    return frame?.entries[0]?.id;
  }

  /** Callers that overlap share one request, and its page is added once. */
  async fetchMore(): Promise<void> {
    const next = (this.#next ??= this.#api.json('/replay', { query: { from: this.#later } }));
    try {
      const page = await next;
      if (this.#next === next) this.#append(page);
    } finally {
      if (this.#next === next) this.#next = undefined;
    }
  }

  async fetchAll(): Promise<void> {
    while (this.hasMore) await this.fetchMore();
  }

  /** Fetches it all again, and only then puts that in place of what is on show. */
  async reread(): Promise<void> {
    const reread = ++this.#rereads;
    const fresh = await Timeline.around(this.#api, this.#moment);
    while (fresh.hasMore && fresh.frames.length < this.frames.length) await fresh.fetchMore();
    if (reread !== this.#rereads) return;

    // A page that is on its way follows the old frames, and may hold what has been taken out.
    this.#next = undefined;
    this.frames = fresh.frames;
    this.#later = fresh.#later;
  }

  #append({ view, frames, later }: ReplayPage): void {
    const added = frames.map(({ patches, ...told }) => {
      view = applyPatches(view, patches);
      return { view, ...told };
    });
    this.frames = [...this.frames, ...added];
    this.#later = later;
  }
}
