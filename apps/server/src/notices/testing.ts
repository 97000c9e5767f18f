import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hash,
  hkdfSync,
  randomBytes,
  verify,
} from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import type { Player } from '../testing/session.ts';
import type { NoticeOptions } from './index.ts';

export const WEBHOOK_TOKEN = 'wh_Token-'.repeat(7);
export const WEBHOOK = `https://discord.com/api/webhooks/123456789012345678/${WEBHOOK_TOKEN}`;

interface Received {
  method: string | undefined;
  url: URL;
  headers: IncomingMessage['headers'];
  body: Buffer;
  at: number;
}
type Answer = (response: ServerResponse) => void;

interface DiscordMessage {
  content: string;
  allowed_mentions: { parse: string[]; users: string[] };
}

export function answer(status: number, headers = {}, body = ''): Answer {
  return (response) => response.writeHead(status, headers).end(body);
}

export const hang: Answer = () => {};

export function eventually<Value>(read: () => Value): ReturnType<typeof expect.poll<Value>> {
  return expect.poll(read, { timeout: 30_000, interval: 10 });
}

/** Discord and every push service, on loopback. It takes whatever it has no other answer for. */
export class StandIn {
  /** Every request, and those that were taken. */
  readonly asked: Received[] = [];
  readonly taken: Received[] = [];
  /** For the next requests, in order. */
  readonly answers: Answer[] = [];
  /** For all after those. */
  always: Answer | undefined;
  /** How many requests are not yet answered or broken off. */
  open = 0;
  url = '';

  static async start(): Promise<StandIn> {
    const standIn = new StandIn();
    const server = createServer((request, response) => void standIn.#receive(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());

    const address = server.address();
    standIn.url = `http://127.0.0.1:${typeof address === 'object' && address?.port}`;
    return standIn;
  }

  /** A server's requests come here, with the address that they were meant for. */
  options(pace: NoticeOptions['pace'] = {}): Required<NoticeOptions> {
    return {
      transport: (url, request) =>
        fetch(`${this.url}/?to=${encodeURIComponent(url.href)}`, request),
      pace: { gapMs: 10, retryMs: 10, graceMs: 10, ...pace },
    };
  }

  /** As they were last edited. A message's id is its place among the requests that were taken. */
  get messages(): DiscordMessage[] {
    const messages = new Map<string, DiscordMessage>();
    for (const [place, { method, url, body }] of this.taken.entries()) {
      if (url.host !== 'discord.com') continue;
      const edited = method === 'PATCH' ? /\/messages\/(\d+)$/.exec(url.pathname)?.[1] : undefined;
      messages.set(edited ?? String(place), JSON.parse(body.toString()));
    }
    return [...messages.values()];
  }

  /** The channel's lines, after the greeting. */
  get channel(): string[] {
    return this.messages.slice(1).flatMap(({ content }) => content.split('\n'));
  }

  async #receive(request: IncomingMessage, response: ServerResponse): Promise<void> {
    this.open += 1;
    response.on('close', () => (this.open -= 1));
    const to = new URL(request.url ?? '', this.url).searchParams.get('to');
    const body = await buffer(request).catch(() => Buffer.alloc(0));
    const { method, headers } = request;
    const received = { method, url: new URL(to ?? this.url), headers, body, at: Date.now() };
    this.asked.push(received);

    const other = this.answers.shift() ?? this.always;
    if (other) return other(response);
    const id = String(this.taken.push(received) - 1);
    response.writeHead(received.url.host === 'discord.com' ? 200 : 201).end(JSON.stringify({ id }));
  }
}

/** A browser's subscription. It reads its messages by the RFCs, and with none of the sender's code. */
export class Device {
  readonly endpoint: string;
  readonly #keys = createECDH('prime256v1');
  readonly #auth = randomBytes(16);
  /** The one that it subscribed with. */
  serverKey = '';

  constructor(
    private readonly service?: StandIn,
    origin = 'https://fcm.googleapis.com',
  ) {
    this.endpoint = `${origin}/wp/${randomBytes(20).toString('hex')}`;
    this.#keys.generateKeys();
  }

  get hash(): string {
    return hash('sha256', this.endpoint);
  }

  get messages(): { title: string }[] {
    const mine = (this.service?.taken ?? []).filter(({ url }) => url.href === this.endpoint);
    return mine.map(({ headers, body }) => {
      this.#checkSignature(headers.authorization ?? '');
      expect(headers['content-encoding']).toBe('aes128gcm');
      expect(headers.ttl).toMatch(/^\d+$/);
      expect(headers.topic).toMatch(/^[\w-]{1,32}$/);
      return JSON.parse(this.#decrypt(body));
    });
  }

  get titles(): string[] {
    return this.messages.map(({ title }) => title);
  }

  toJSON(): object {
    const keys = {
      p256dh: this.#keys.getPublicKey('base64url'),
      auth: this.#auth.toString('base64url'),
    };
    return { endpoint: this.endpoint, expirationTime: null, keys };
  }

  async subscribe(seat: Pick<Player, 'json'>): Promise<this> {
    this.serverKey = (await seat.json<{ pushKey: string }>('/notices')).pushKey;
    await seat.json('/subscriptions', { body: this.toJSON() });
    return this;
  }

  /** RFC 8292. */
  #checkSignature(authorization: string): void {
    const [, signed = '', claims = '', signature = '', key] =
      /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
    expect(key).toBe(this.serverKey);

    const point = Buffer.from(this.serverKey, 'base64url');
    const [x, y] = [1, 33].map((start) => point.toString('base64url', start, start + 32));
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const checker = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
    const isSigned = verify(
      'sha256',
      Buffer.from(signed),
      checker,
      Buffer.from(signature, 'base64url'),
    );
    expect(isSigned).toBe(true);

    const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString());
    const hoursLeft = (exp - Date.now() / 1000) / 3600;
    expect([aud, hoursLeft > 0 && hoursLeft <= 24]).toEqual([new URL(this.endpoint).origin, true]);
    expect(sub).toMatch(/^(mailto|https):/);
  }

  /** RFC 8291, and one record of RFC 8188. */
  #decrypt(body: Buffer): string {
    const salt = body.subarray(0, 16);
    const recordAt = 21 + body.readUInt8(20);
    const senderKey = body.subarray(21, recordAt);

    const info = Buffer.concat([
      Buffer.from('WebPush: info\0'),
      this.#keys.getPublicKey(),
      senderKey,
    ]);
    const shared = this.#keys.computeSecret(senderKey);
    const material = Buffer.from(hkdfSync('sha256', shared, this.#auth, info, 32));
    const derive = (what: string, bytes: number): Buffer =>
      Buffer.from(hkdfSync('sha256', material, salt, `Content-Encoding: ${what}\0`, bytes));

    const decipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    decipher.setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([decipher.update(body.subarray(recordAt, -16)), decipher.final()]);
    return padded.toString('utf8', 0, padded.lastIndexOf(2));
  }
}
