import rateLimit, { type FastifyRateLimitStore } from '@fastify/rate-limit';
import { LIMITS } from '@roundkeeper/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { hash, timingSafeEqual } from 'node:crypto';
import { unescape } from 'node:querystring';
import { Refused } from '../refused.ts';
import { hostKeyOf } from '../sessions/index.ts';
import { storageCapBytes, type Settings } from '../settings.ts';
import type { Store } from '../store/index.ts';
import type { Tunnel } from '../tunnel/index.ts';
import { addressOf } from './address.ts';

const MOST_ADDRESSES_TRACKED = 5_000;

type Hook = (request: FastifyRequest) => Promise<void>;

/** Route options that turn a request away before its body is read. */
interface Guard {
  preParsing: Hook[];
  config: { rateLimit: { max: number; timeWindow: string } };
}

export interface Guards {
  creating: Guard;
  uploading: Guard;
  /** Whether it carries the host's key. Where it comes from proves nothing. */
  isHost(request: FastifyRequest): Promise<boolean>;
  requireHost: Hook;
  /** Whether creating and importing are closed to those who have no key. */
  needsKey(): boolean;
  /** Throws if the store is at its cap, or would be with so many more bytes. */
  checkCap(coming?: number): Promise<void>;
}

export async function guardRoutes(
  app: FastifyInstance,
  store: Store,
  settings: Settings,
  tunnel: Tunnel,
): Promise<Guards> {
  if (settings.rateLimits) {
    await app.register(rateLimit, {
      store: RequestCounts,
      max: LIMITS.requestsPerMinute,
      timeWindow: '1 minute',
      keyGenerator: (request) => addressOf(request.raw, settings.trustProxy),
      errorResponseBuilder: (_, { after }) =>
        Refused.as(
          'too_many_requests',
          `Too many requests from this address. Try again in ${after}.`,
          'rate_limited',
        ),
    });
  }

  async function checkCap(coming = 0): Promise<void> {
    if ((await store.size()) + coming < storageCapBytes(settings)) return;
    const message =
      coming === 0
        ? 'This server’s storage is full. Games go on, but it takes nothing new.'
        : 'This server’s storage has no room for a file of that size.';
    throw Refused.as('storage_full', message, 'storage_full');
  }

  const needsKey = () => Boolean(settings.createKey) || tunnel.isOn;

  async function isHost(request: FastifyRequest): Promise<boolean> {
    const sent = keyIn(request);
    return sent !== '' && isSame(sent, await hostKeyOf(store));
  }

  const requireHost: Hook = async (request) => {
    if (await isHost(request)) return;
    const message = 'This needs the host’s link, which Roundkeeper prints where it runs.';
    throw Refused.as('host_key_needed', message, 'unauthorized');
  };

  const checkKey: Hook = async (request) => {
    if (!needsKey()) return;

    // A header cannot carry every character, so the key may come percent-encoded.
    const { createKey } = settings;
    const sent = keyIn(request);
    if (createKey && (isSame(sent, createKey) || isSame(unescape(sent), createKey))) return;
    if (await isHost(request)) return;

    const closed = createKey
      ? 'This server needs its creation key.'
      : 'While this server is online, only its host can open new tables.';
    throw sent
      ? Refused.as('bad_creation_key', 'That is not the creation key.', 'unauthorized')
      : Refused.as('creation_key_missing', closed, 'unauthorized');
  };

  // The key and the cap are checked after the rate, so that guessing at the key is limited too.
  return {
    isHost,
    requireHost,
    needsKey,
    checkCap,
    creating: {
      preParsing: [checkKey, () => checkCap()],
      config: { rateLimit: { max: LIMITS.newSessionsPerHour, timeWindow: '1 hour' } },
    },
    uploading: {
      preParsing: [() => checkCap()],
      config: { rateLimit: { max: LIMITS.uploadsPerMinute, timeWindow: '1 minute' } },
    },
  };
}

/** The plugin's own store times its windows by the wall clock, which a host can set back. */
class RequestCounts implements FastifyRateLimitStore {
  readonly #windows = new LRUCache<string, { count: number; ends: number }>({
    max: MOST_ADDRESSES_TRACKED,
  });

  incr(...[address, answer, windowMs]: Parameters<FastifyRateLimitStore['incr']>): void {
    const now = performance.now();
    const last = this.#windows.get(address);
    const window = last && last.ends > now ? last : { count: 0, ends: now + windowMs };
    window.count += 1;
    this.#windows.set(address, window);
    answer(null, { current: window.count, ttl: window.ends - now });
  }

  child(): RequestCounts {
    return new RequestCounts();
  }
}

function keyIn({ headers }: FastifyRequest): string {
  return headers.authorization?.replace(/^Bearer +/i, '') ?? '';
}

function isSame(a: string, b: string): boolean {
  return timingSafeEqual(hash('sha256', a, 'buffer'), hash('sha256', b, 'buffer'));
}
