import { StoreUnavailable, type Store } from '../store/index.ts';

const OUTAGE = new StoreUnavailable('The test has cut the store off');

/** Stands between a server and its real store, and fails when a test says so. */
export class Faults {
  /** `refused` stores nothing, and `unconfirmed` stores the rows but reports a failure. */
  appends: 'stored' | 'refused' | 'unconfirmed' = 'stored';
  readsFail = false;
  /** Whether the server misses all notifications from other processes. */
  missesSignals = false;
  /** The number of rows of each session in each commit so far. */
  readonly commits: number[][] = [];
  #held: Promise<void> | undefined;

  /** Keeps commits waiting until the returned function is called. */
  hold(): () => void {
    let release = (): void => {};
    this.#held = new Promise((resolve) => (release = resolve));
    return release;
  }

  readonly wrapStore = (store: Store): Store => ({
    ...store,
    append: async (appends) => {
      this.commits.push(appends.map(({ rows }) => rows.length));
      await this.#held;
      if (this.appends === 'stored') return store.append(appends);
      if (this.appends === 'unconfirmed') await store.append(appends);
      return appends.map(() => OUTAGE);
    },
    heads: (ids) => (this.readsFail ? Promise.reject(OUTAGE) : store.heads(ids)),
    ping: () => (this.readsFail ? Promise.reject(OUTAGE) : store.ping()),
    listen: (listener) => store.listen((signal) => this.missesSignals || listener(signal)),
  });
}
