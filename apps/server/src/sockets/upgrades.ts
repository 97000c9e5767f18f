import { createServer, type Server } from 'node:http';
import type { Duplex } from 'node:stream';

export const SOCKET_IO_PATH = '/socket.io/';

/**
 * socket.io and @fastify/websocket would each take every HTTP upgrade. So the plugin listens to a
 * server of its own, which is never bound and is passed the upgrades that are not socket.io's.
 */
export class Upgrades {
  readonly plain = createServer();
  readonly #open = new Set<Duplex>();

  constructor(server: Server) {
    server.on('upgrade', (request, socket, head) => {
      this.#open.add(socket);
      socket.once('close', () => this.#open.delete(socket));
      if (request.url?.startsWith(SOCKET_IO_PATH)) return;

      const taken = this.plain.emit('upgrade', request, socket, head);
      if (!taken) socket.destroy();
    });
  }

  /** A peer that never answers a close would keep the server from stopping. */
  cutAll(): void {
    for (const socket of this.#open) socket.destroy();
  }
}
