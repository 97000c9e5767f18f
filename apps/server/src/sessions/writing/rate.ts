import { LRUCache } from 'lru-cache';

const MOST_SENDERS_TRACKED = 50_000;

/** A token bucket for each sender. */
export class Rate {
  readonly #buckets = new LRUCache<string, { left: number; at: number }>({
    max: MOST_SENDERS_TRACKED,
  });

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  allows(sender: string, cost = 1): boolean {
    const at = performance.now();
    const last = this.#buckets.get(sender) ?? { left: this.burst, at };
    const left = Math.min(this.burst, last.left + ((at - last.at) / 1000) * this.perSecond);

    const allowed = left >= cost;
    this.#buckets.set(sender, { left: allowed ? left - cost : left, at });
    return allowed;
  }
}
