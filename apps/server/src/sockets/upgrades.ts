import { LIMITS } from '@roundkeeper/protocol';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Throttle } from '../sessions/index.ts';

export const SOCKET_IO_PATH = '/socket.io/';

/** About a millisecond's work. After a break in the network, they all come at once. */
const HANDSHAKES_AT_ONCE = 8;
const INSPECT_EVERY_MS = 1_000;
const BACKLOG_BYTES = 2 * LIMITS.unreadBytes;
/** Time for a slow connection to take in the fresh view of a very large table. */
const LONGEST_BACKLOG_MS = 30_000;

/**
 * socket.io and @fastify/websocket would each take every HTTP upgrade. So the plugin listens to a
 * server of its own, which is never bound and is passed the upgrades that are not socket.io's.
 */
export class Upgrades {
  readonly plain = createServer();
  readonly #handshakes = new Throttle(HANDSHAKES_AT_ONCE);
  readonly #open = new Set<Duplex>();
  readonly #backlogs = new WeakMap<Duplex, { since: number; bytes: number }>();
  readonly #inspection = setInterval(() => this.#closeBacklogged(), INSPECT_EVERY_MS).unref();

  constructor(server: Server) {
    server.on('upgrade', (request, socket, head) => {
      this.#open.add(socket);
      socket.once('close', () => this.#open.delete(socket));
      if (!request.url?.startsWith(SOCKET_IO_PATH)) void this.#passOn(request, socket, head);
    });
  }

  /** A peer that never answers a close would keep the server from stopping. */
  terminateAll(): void {
    clearInterval(this.#inspection);
    for (const socket of this.#open) socket.destroy();
  }

  async #passOn(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    // Node has taken its own listener off, and an error that nobody hears would end the process.
    socket.on('error', destroy);
    await this.#handshakes.pass();
    if (socket.destroyed || !this.plain.emit('upgrade', request, socket, head)) socket.destroy();
  }

  /** The libraries answer pings by themselves, even to a peer that never reads the answers. */
  #closeBacklogged(): void {
    const now = performance.now();

    for (const socket of this.#open) {
      const bytes = socket.writableLength;
      const first = this.#backlogs.get(socket);

      if (bytes <= BACKLOG_BYTES) this.#backlogs.delete(socket);
      else if (!first) this.#backlogs.set(socket, { since: now, bytes });
      else if (bytes > first.bytes + BACKLOG_BYTES || now > first.since + LONGEST_BACKLOG_MS) {
        socket.destroy();
      }
    }
  }
}

function destroy(this: Duplex): void {
  this.destroy();
}
