import { TokenBucket } from 'limiter';
import { LRUCache } from 'lru-cache';

const MOST_SENDERS_TRACKED = 50_000;

/** A token bucket for each sender, which starts full and refills by the monotonic clock. */
export class Rate {
  /** Bounded by size, since `max` would set aside room for all of them at once. */
  readonly #buckets = new LRUCache<string, TokenBucket>({
    maxSize: MOST_SENDERS_TRACKED,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Takes a cost that is known beforehand, if there is enough left. */
  allows(sender: string, cost = 1): boolean {
    return this.#bucketOf(sender).tryRemoveTokens(cost);
  }

  /** Takes a cost that is known only afterwards. The sender may come to owe up to one burst. */
  charge(sender: string, cost: number): void {
    const bucket = this.#bucketOf(sender);
    bucket.drip();
    bucket.content = Math.max(bucket.content - cost, -this.burst);
  }

  isInDebt(sender: string): boolean {
    return !this.allows(sender, 0);
  }

  #bucketOf(sender: string): TokenBucket {
    const known = this.#buckets.get(sender);
    if (known) return known;

    const { burst, perSecond } = this;
    const bucket = new TokenBucket({
      bucketSize: burst,
      tokensPerInterval: perSecond,
      interval: 'second',
    });
    bucket.content = burst;
    this.#buckets.set(sender, bucket);
    return bucket;
  }
}
