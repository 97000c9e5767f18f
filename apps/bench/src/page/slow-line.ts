import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../server/src/store/testing.ts';

/** Lighthouse's "slow 4G". */
const ROUND_TRIP_MS = 150;
const KILOBITS = { down: 1_600, up: 750 };

export interface SlowLine {
  url: string;
  close(): void;
}

/**
 * A relay to the server, whose connections share one slow line. It works on TCP, so that it slows
 * a WebSocket and a service worker's requests exactly as it does the page's own.
 */
export async function slowLineTo(url: string): Promise<SlowLine> {
  const [down, up] = [direction(KILOBITS.down), direction(KILOBITS.up)];
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: Number(new URL(url).port), host: '127.0.0.1', noDelay: true });
    // TCP's handshake takes a round trip.
    setTimeout(() => up(client, server), ROUND_TRIP_MS);
    down(server, client);
    for (const socket of [client, server]) socket.on('error', () => socket.destroy());
  });

  const port = await freePort();
  await once(relay.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${port}`, close: () => relay.close() };
}

function direction(kilobits: number): (from: Socket, to: Socket) => void {
  let freeAt = 0;

  return (from, to) => {
    let arrived = Promise.resolve();
    const carry = (bytes: number, deliver: () => void): void => {
      const now = performance.now();
      freeAt = Math.max(freeAt, now) + (bytes * 8) / kilobits;
      const due = sleep(freeAt - now + ROUND_TRIP_MS / 2);
      // Timers of different lengths need not fire in order.
      arrived = arrived.then(() => due).then(deliver);
    };
    from.on('data', (chunk) => carry(chunk.length, () => to.write(chunk)));
    from.on('close', () => carry(0, () => to.end()));
  };
}
