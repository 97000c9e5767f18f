import {
  unpackEntry,
  withChanges,
  type FeedEntry,
  type Hello,
  type Id,
  type Presence,
  type Problem,
  type ServerMessage,
  type ServerMessages,
  type Sync,
} from '@roundkeeper/protocol';
import { Api, type SessionApi } from './api.ts';
import { FallbackSocket } from './fallback.ts';
import { openSocket, type SocketOptions, type WebSocketClass } from './open-socket.ts';
import { coversRevision, heldBefore, readFeed } from './revision.ts';

export type Status =
  /** There is no view yet. */
  | 'connecting'
  | 'live'
  /** The connection is down. The view is the last one seen, and commands wait in the outbox. */
  | 'reconnecting'
  /** The server answers, but cannot serve just now. `problem` says why, and the client retries. */
  | 'unavailable'
  /** For good. `problem` says why, unless it was closed from this side. */
  | 'closed';

/** All that a client knows of a table. It is replaced on each change, never altered. */
export interface TableState<View> extends Presence {
  status: Status;
  problem: Problem | null;
  /** Null for a spectator. */
  seat: Id | null;
  rev: number;
  view: View | null;
  /** Oldest first. */
  feed: FeedEntry[];
  /** Whether `loadOlder` would find more. */
  moreFeed: boolean;
  /** Rises when past entries change. `feed` follows by itself: any other copy has to be read again. */
  revisions: number;
  /** When each running wait runs out, by `monotonicNow()`. */
  clocks: Record<string, number>;
  /** How many commands wait for an answer. */
  pending: number;
}

export interface ConnectionOptions {
  /** The server's origin. */
  url: string;
  session: string;
  token: string;
  /** How many feed entries to hold before the oldest are let go. */
  keepFeed?: number;
  /** Leaves large documents out of the view. `api.document` fetches one. */
  documents?: Hello['documents'];
  /** Node 20 has none of its own. Without that of the `ws` package, it connects by socket.io. */
  WebSocket?: WebSocketClass;
}

/** How news came: as it happened, or in catching up after a time away. */
type EntryListener = (entries: FeedEntry[], arrival: 'live' | 'missed') => void;

const TRANSIENT_PROBLEMS = new Set(['unavailable', 'rate_limited']);

/** Like `Date.now()`, but setting the device's clock does not move it. */
export function monotonicNow(): number {
  return performance.timeOrigin + performance.now();
}

/** Keeps a copy of one audience's view and feed, over either kind of socket. */
export abstract class Connection<View extends object> {
  readonly api: SessionApi<View>;
  state: TableState<View> = {
    status: 'connecting',
    problem: null,
    seat: null,
    rev: 0,
    view: null,
    feed: [],
    moreFeed: false,
    revisions: 0,
    online: [],
    crowd: 0,
    clocks: {},
    pending: 0,
  };

  readonly #target: Omit<SocketOptions, 'hello' | 'transport'>;
  readonly #keepFeed: number;
  readonly #documents: Hello['documents'];
  readonly #listeners = new Set<() => void>();
  readonly #entryListeners = new Set<EntryListener>();
  /** Set while the older part of the feed is being read again. */
  #rereading: Promise<void> | undefined;
  #socket: FallbackSocket<View> | undefined;
  /** Whether the last socket that worked had to poll. */
  #polled = false;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(purpose: SocketOptions['purpose'], options: ConnectionOptions) {
    const {
      url,
      session,
      token,
      keepFeed = 5_000,
      documents,
      WebSocket = globalThis.WebSocket,
    } = options;
    this.#target = { url, session, purpose, WebSocket };
    this.api = new Api(url).session(session, token);
    this.#keepFeed = keepFeed;
    this.#documents = documents;
  }

  /** Calls back now and on every change, as a Svelte store does. Returns the way to stop. */
  subscribe(listener: (state: TableState<View>) => void): () => void {
    const call = (): void => listener(this.state);
    this.#listeners.add(call);
    call();
    return () => this.#listeners.delete(call);
  }

  /** Calls back with each new feed entry once, but not with those there on arrival. */
  onEntries(listener: EntryListener): () => void {
    this.#entryListeners.add(listener);
    return () => this.#entryListeners.delete(listener);
  }

  /** Waits for a state that passes the test. If the connection closes first, the error's `cause` says why. */
  until(test: (state: TableState<View>) => unknown): Promise<TableState<View>> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        const { state } = this;
        if (test(state)) resolve(state);
        else if (state.status === 'closed') reject(closedBy(state.problem));
        else return;
        this.#listeners.delete(check);
      };
      this.#listeners.add(check);
      check();
    });
  }

  async ready(): Promise<this> {
    await this.until(({ status }) => status === 'live');
    return this;
  }

  async loadOlder(limit?: number): Promise<void> {
    await this.#rereading;
    const { feed, revisions } = this.state;
    const [oldest] = feed;
    const { entries, more } = await this.api.feed({ before: oldest?.id, limit });
    if (this.state.revisions !== revisions) return this.loadOlder(limit);
    if (this.state.feed[0] !== oldest) return;
    this.set({ feed: [...entries, ...this.state.feed], moreFeed: more });
  }

  /** Closes the socket and connects again at once, as when a phone wakes or finds its network. */
  reconnect(): void {
    if (this.state.status === 'closed') return;
    this.#failures = 0;
    this.#drop(null);
    this.connect();
  }

  close(problem: Problem | null = null): void {
    clearTimeout(this.#retry);
    this.closeSocket();
    this.set({ status: 'closed', problem, clocks: {} });
  }

  protected connect(): void {
    this.#socket = new FallbackSocket<View>(
      (transport, listener) =>
        openSocket({ ...this.#target, hello: this.#hello(), transport }, listener),
      {
        heard: (message) => this.receive(message),
        postFailed: () => this.postFailed?.(),
        ended: (problem) => this.lost(problem),
      },
      this.#polled,
    );
  }

  protected postFailed?(): void;

  protected get isConnected(): boolean {
    return this.#socket?.transport !== undefined;
  }

  protected emit(event: string, message: unknown): void {
    this.#socket?.emit(event, message);
  }

  protected closeSocket(): void {
    const transport = this.#socket?.transport;
    if (transport) this.#polled = transport === 'polling';
    this.#socket?.close();
  }

  #hello(): Hello {
    return { token: this.api.token, after: this.state.feed.at(-1)?.id, documents: this.#documents };
  }

  /** The socket has ended, for a reason if the server gave one. */
  protected lost(problem: Problem | null = null): void {
    if (this.state.status === 'closed') return;
    if (problem && !TRANSIENT_PROBLEMS.has(problem.code)) return this.close(problem);

    // The spread keeps every client from coming back in the same instant.
    const delay = Math.min(200 * 2 ** this.#failures++, 3_000) * (0.5 + Math.random() / 2);
    this.#drop(problem);
    this.#retry = setTimeout(() => this.connect(), delay);
  }

  protected receive(message: ServerMessage<View>): void {
    switch (message[0]) {
      case 'sync':
        return this.#sync(message[1]);
      case 'u':
        return this.#update(message[1], message[2], message[3].map(unpackEntry));
      case 'presence':
        return this.set(message[1]);
      case 'clocks': {
        const ends = Object.entries(message[1]).map(([id, left]) => [id, monotonicNow() + left]);
        return this.set({ clocks: Object.fromEntries(ends) });
      }
      case 'bye':
        return this.lost(message[1]);
    }
  }

  protected set(change: Partial<TableState<View>>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.#listeners) listener();
  }

  #drop(problem: Problem | null): void {
    clearTimeout(this.#retry);
    this.closeSocket();
    const waiting = this.state.view ? 'reconnecting' : 'connecting';
    this.set({ status: problem ? 'unavailable' : waiting, problem, clocks: {} });
  }

  #sync({ seat, rev, view, feed: { entries, more }, follows }: Sync<View>): void {
    const { feed, moreFeed, revisions, view: earlier } = this.state;
    const known = new Set(feed.map(({ id }) => id));
    const missed = entries.slice(entries.findLastIndex(({ id }) => known.has(id)) + 1);
    const arrival = this.state.status === 'live' ? 'live' : 'missed';
    const kept = follows ? feed : heldBefore(feed, more ? entries : []);

    if (!follows) {
      const isCurrent = kept.length === 0 || (!this.#rereading && coversRevision(feed, entries));
      this.#rereading = isCurrent ? undefined : this.#reread(entries[0]?.id, kept.length);
    }
    this.#failures = 0;
    this.set({
      status: 'live',
      problem: null,
      seat,
      rev,
      view,
      feed: [...kept, ...entries],
      moreFeed: follows || kept.length > 0 ? moreFeed : more,
      revisions: earlier && !follows ? revisions + 1 : revisions,
    });
    if (earlier) this.#announce(missed, arrival);
  }

  /** The older entries stay until their fresh copies come, so that a reader keeps their place. */
  #reread(before: string | undefined, count: number): Promise<void> {
    const reading: Promise<void> = readFeed(this.api, { before }, count)
      // What cannot be checked is let go. `loadOlder` brings it back.
      .catch(() => ({ entries: [], more: true }))
      .then(({ entries, more }) => {
        if (this.#rereading !== reading) return;
        this.#rereading = undefined;

        const { feed } = this.state;
        const place = feed.findIndex(({ id }) => id === before);
        if (place >= 0) this.set({ feed: [...entries, ...feed.slice(place)], moreFeed: more });
      });
    return reading;
  }

  #update(rev: number, changes: ServerMessages['u'][1], entries: FeedEntry[]): void {
    const { view, feed, moreFeed } = this.state;
    if (!view || rev !== this.state.rev + 1) return this.lost();

    const surplus = Math.max(0, feed.length + entries.length - this.#keepFeed);
    this.set({
      rev,
      view: withChanges(view, changes),
      feed: entries.length === 0 ? feed : [...feed, ...entries].slice(surplus),
      moreFeed: moreFeed || surplus > 0,
    });
    this.#announce(entries, 'live');
  }

  #announce(entries: FeedEntry[], arrival: 'live' | 'missed'): void {
    if (entries.length === 0) return;
    for (const listener of this.#entryListeners) listener(entries, arrival);
  }
}

function closedBy(problem: Problem | null): Error {
  return new Error(problem?.message ?? 'Closed.', { cause: problem });
}
