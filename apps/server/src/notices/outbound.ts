import { setTimeout as sleep } from 'node:timers/promises';
import { isAllowed } from './hosts.ts';

/** With no cap, a service that hangs would be left holding a socket for every notice. */
const MOST_REQUESTS_TO_A_SERVICE = 64;
const MOST_ANSWER_BYTES = 16_000;
/** These end a request before any of it is sent. After any other error it may have arrived. */
const NOT_CONNECTED = [
  'EAI_AGAIN',
  'ECONNREFUSED',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOTFOUND',
  'UND_ERR_CONNECT_TIMEOUT',
];

export type Transport = (url: URL, request: RequestInit) => Promise<Response>;

export interface Post {
  method?: 'POST' | 'PATCH';
  headers: Record<string, string>;
  body: string | Uint8Array<ArrayBuffer>;
}

export type Delivery =
  | { outcome: 'answered'; status: number; headers: Headers; text: string }
  /** `unsent` is safe to try again, and `unanswered` is not. `barred` is no address that we post to. */
  | { outcome: 'unsent' | 'unanswered' | 'barred' };

/** Whether the service surely did not take it, and might later. */
export function mayRetry(delivery: Delivery): boolean {
  if (delivery.outcome !== 'answered') return delivery.outcome === 'unsent';
  // A gateway's timeout says nothing of what happened behind it.
  return delivery.status === 429 || (delivery.status >= 500 && delivery.status !== 504);
}

/** A header's or a field's number of seconds, as milliseconds. Anything else is 0. */
export function secondsAsMs(seconds: unknown): number {
  const ms = Math.ceil(Number(seconds) * 1000);
  return Number.isFinite(ms) && ms > 0 ? ms : 0;
}

/** Every request that the server makes. It passes on no error, since one may quote its address. */
export class Outbound {
  readonly #open = new Map<AbortController, string>();
  #isClosed = false;
  #onIdle: (() => void) | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly timeoutMs: number,
  ) {}

  async post(address: string, { method = 'POST', headers, body }: Post): Promise<Delivery> {
    const url = URL.parse(address);
    if (!url || !isAllowed(url)) return { outcome: 'barred' };
    // Some services have many hosts, and count as one.
    const service = url.hostname.split('.').slice(-2).join('.');
    const toService = [...this.#open.values()].filter((other) => other === service);
    if (this.#isClosed || toService.length >= MOST_REQUESTS_TO_A_SERVICE)
      return { outcome: 'unsent' };

    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), this.timeoutMs);
    this.#open.set(request, service);
    try {
      const response = await this.transport(url, {
        method,
        headers,
        body,
        redirect: 'manual',
        signal: request.signal,
      });
      const text = await startOf(response).catch(() => '');
      return { outcome: 'answered', status: response.status, headers: response.headers, text };
    } catch (error) {
      return { outcome: neverConnected(error) ? 'unsent' : 'unanswered' };
    } finally {
      clearTimeout(timer);
      this.#open.delete(request);
      if (this.#open.size === 0) this.#onIdle?.();
    }
  }

  /** Sends nothing new, and breaks off whatever is still under way after `graceMs`. */
  async close(graceMs: number): Promise<void> {
    this.#isClosed = true;
    if (this.#open.size === 0) return;

    const idle = new Promise<void>((resolve) => (this.#onIdle = resolve));
    await Promise.race([idle, sleep(graceMs, undefined, { ref: false })]);
    for (const request of this.#open.keys()) request.abort();
  }
}

async function startOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MOST_ANSWER_BYTES) break;
  }
  return Buffer.concat(chunks).toString();
}

function neverConnected(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : undefined;
  return cause instanceof Error && 'code' in cause && NOT_CONNECTED.includes(String(cause.code));
}
