import { once } from 'node:events';
import { WebSocket } from 'ws';
import { pending } from './pending.ts';

/**
 * Every contender is driven through bare `ws` sockets that speak just enough of its protocol, so
 * that no client library's cost decides a result.
 */
const open = new Set<WebSocket>();

export async function openSocket(
  url: string,
  onFrame: (frame: Buffer) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(url, { perMessageDeflate: false, skipUTF8Validation: true });
  open.add(socket);
  socket.on('message', onFrame).on('close', () => open.delete(socket));
  await once(socket, 'open');
  return socket;
}

export function closeAllSockets(): void {
  for (const socket of open) socket.terminate();
}

const PING = '2'.charCodeAt(0);
const PONG = '3';

/** A socket.io client. It sends `connect` as its first packet, and passes on every event. */
export async function openSocketIo(
  url: string,
  connect: string,
  onEvent: (frame: Buffer) => void,
): Promise<WebSocket> {
  const connected = pending();
  const dialling = openSocket(url, (frame) => {
    const packet = frame.toString('latin1', 0, 2);
    if (packet === '42') onEvent(frame);
    else if (frame[0] === PING) void dialling.then((socket) => socket.send(PONG));
    else if (packet === '0{') void dialling.then((socket) => socket.send(connect));
    else if (packet === '40') connected.resolve();
    else connected.reject(new Error(`The server said ${frame.toString()}`));
  });

  await connected.promise;
  return dialling;
}

export function socketIoUrl(url: string, query = ''): string {
  return `${url}/socket.io/?EIO=4&transport=websocket${query}`;
}

export function startsWith(frame: Buffer, text: string): boolean {
  return frame.toString('latin1', 0, text.length) === text;
}
