import { LIMITS, type Problem } from '@roundkeeper/protocol';
import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { addressOf } from '../http/address.ts';
import { Rate } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';

/** How long a new socket has to say who it is. */
export const HELLO_MS = 10_000;

const TOO_MANY: Problem = {
  code: 'rate_limited',
  reason: 'too_many_connections',
  message: `One address may have at most ${LIMITS.socketsPerAddress} connections open.`,
};
const TOO_OFTEN: Problem = {
  code: 'rate_limited',
  reason: 'connecting_too_often',
  message: 'This address is connecting too often. Wait a moment.',
};

/** Counts each address's sockets of both kinds, from before they have shown a token. */
export class AddressLimits {
  readonly #open = new Map<string, number>();
  readonly #connectionRate = new Rate(LIMITS.requestsPerMinute / 60, 2 * LIMITS.socketsPerAddress);

  constructor(private readonly settings: Settings) {}

  /** Counts a socket until it closes, or says why it may not come in. */
  admit(request: IncomingMessage, socket: EventEmitter): Problem | undefined {
    if (!this.settings.rateLimits) return undefined;

    const address = addressOf(request, this.settings.trustProxy);
    if (!this.#connectionRate.allows(address)) return TOO_OFTEN;
    if (this.#open.get(address) === LIMITS.socketsPerAddress) return TOO_MANY;

    this.#count(address, 1);
    socket.once('close', () => this.#count(address, -1));
    return undefined;
  }

  #count(address: string, change: number): void {
    const open = (this.#open.get(address) ?? 0) + change;
    if (open === 0) this.#open.delete(address);
    else this.#open.set(address, open);
  }
}
