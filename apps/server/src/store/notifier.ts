import { randomUUID } from 'node:crypto';
import type { Channel } from './engine.ts';
import type { Signal } from './contract.ts';

/** A busy process gathers its notifications for this long, so that a commit seldom costs a second query. */
const QUIET_MS = 20;
/** Until it has heard from another process, there is most likely none to tell. */
const QUIET_ALONE_MS = 2_000;
/** NOTIFY takes less than 8,000 bytes, some of which are our envelope. */
const MOST_BYTES = 7_800;

interface Envelope {
  from: string;
  /** From a process that has just begun to listen. Each of the others answers. */
  hello?: true;
  heads?: [session: string, head: number][];
  signal?: Signal;
}

/** Tells the other processes what happened here, and this process what happened there. */
export class Notifier {
  readonly #name = randomUUID();
  readonly #listeners = new Set<(signal: Signal) => void>();
  readonly #channel: Channel | undefined;
  #unsent = new Map<string, number>();
  #quiet: NodeJS.Timeout | undefined;
  #isAlone = true;

  constructor(channel: Channel | undefined) {
    this.#channel = channel;
  }

  async open(): Promise<void> {
    await this.#channel?.open(
      (payload) => this.#receive(JSON.parse(payload)),
      () => {
        this.#send({ hello: true });
        this.#tell({ type: 'missed' });
      },
    );
  }

  listen(listener: (signal: Signal) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  appended(session: string, head: number): void {
    if (!this.#channel) return;
    this.#unsent.set(session, head);
    this.#quiet ??= setTimeout(() => this.#sendHeads(), 0);
  }

  deleted(session: string): void {
    const signal: Signal = { type: 'deleted', session };
    this.#tell(signal);
    this.#send({ signal });
  }

  noticesChanged(session: string): void {
    this.#send({ signal: { type: 'notices', session } });
  }

  announce(session: string, message: string): void {
    this.#send({ signal: { type: 'presence', session, from: this.#name, message } });
  }

  close(): void {
    this.#sendHeads();
    clearTimeout(this.#quiet);
    this.#listeners.clear();
  }

  #sendHeads(): void {
    clearTimeout(this.#quiet);
    this.#quiet = undefined;
    if (this.#unsent.size === 0) return;

    let heads: [string, number][] = [];
    let bytes = 0;
    for (const head of this.#unsent) {
      const size = JSON.stringify(head).length + 1;
      if (bytes + size > MOST_BYTES) {
        this.#send({ heads });
        heads = [];
        bytes = 0;
      }
      heads.push(head);
      bytes += size;
    }
    this.#send({ heads });

    this.#unsent = new Map();
    this.#quiet = setTimeout(() => this.#sendHeads(), this.#isAlone ? QUIET_ALONE_MS : QUIET_MS);
  }

  #send(contents: Omit<Envelope, 'from'>): void {
    // Nothing depends on a notification arriving: followers also check the heads by themselves.
    this.#channel?.send(JSON.stringify({ from: this.#name, ...contents })).catch(() => {});
  }

  #receive({ from, hello, heads = [], signal }: Envelope): void {
    if (from === this.#name) return;
    if (hello) this.#send({});
    if (this.#isAlone) {
      this.#isAlone = false;
      this.#sendHeads();
    }

    for (const [session, head] of heads) this.#tell({ type: 'appended', session, head });
    if (signal) this.#tell(signal);
  }

  #tell(signal: Signal): void {
    for (const listener of this.#listeners) listener(signal);
  }
}
