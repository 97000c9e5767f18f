import { once } from 'node:events';
import type { Server } from 'node:http';
import { createServer, type Socket } from 'node:net';

const tunnelled = new WeakSet<Socket>();

export function cameThroughTunnel(socket: Socket): boolean {
  return tunnelled.has(socket);
}

export interface TunnelListener {
  url: string;
  /** Ends its connections too. */
  close(): void;
}

/**
 * A port of the tunnel's own, which leads to the same server. The tunnel connects from loopback as
 * a browser on this machine does, so only the port tells whose forwarded headers to believe.
 */
export async function listenForTunnel(server: Server): Promise<TunnelListener> {
  const open = new Set<Socket>();
  const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
    tunnelled.add(socket);
    open.add(socket);
    socket.once('close', () => open.delete(socket));
    server.emit('connection', socket);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  const address = listener.address();
  if (typeof address !== 'object' || !address) throw new Error('The tunnel’s listener has no port');
  return {
    url: `http://127.0.0.1:${address.port}`,
    close() {
      listener.close();
      for (const socket of open) socket.destroy();
    },
  };
}
