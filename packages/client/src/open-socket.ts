import { HEARTBEAT_MS, type Hello, type ServerMessage } from '@roundkeeper/protocol';
import { pathOf } from './api.ts';
import type { Socket, SocketListener, Transport } from './socket.ts';

/** What the browser's WebSocket and that of the `ws` package have in common. */
interface PlainSocket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export type WebSocketClass = new (url: string) => PlainSocket;

export interface SocketOptions {
  /** The server's origin. */
  url: string;
  session: string;
  purpose: 'play' | 'watch';
  hello: Hello;
  transport: Transport;
  WebSocket: WebSocketClass | undefined;
}

/** A plain WebSocket where there is one. socket.io polls, and stands in for it on Node 20. */
export function openSocket<View>(options: SocketOptions, listener: SocketListener<View>): Socket {
  const { transport, WebSocket } = options;
  return transport === 'websocket' && WebSocket
    ? openWebSocket(WebSocket, options, listener)
    : loadSocketIo(options, listener);
}

function openWebSocket<View>(
  WebSocket: WebSocketClass,
  { url, session, purpose, hello }: SocketOptions,
  listener: SocketListener<View>,
): Socket {
  const address = new URL(`${pathOf(session)}/${purpose}`, url);
  const socket = new WebSocket(address.href.replace(/^http/, 'ws'));
  let heard = false;

  socket.addEventListener('open', () => {
    socket.send(JSON.stringify(hello));
    listener.opened();
  });
  socket.addEventListener('message', ({ data }) => {
    const message: ServerMessage<View> = JSON.parse(String(data));
    heard = true;
    listener.heard(message);
    // Fetched while the line is good, since a browser never tries a failed import again.
    if (message[0] === 'beat') import('./socket-io.ts').catch(() => {});
  });
  socket.addEventListener('close', () => listener.ended());
  socket.addEventListener('error', () => listener.ended());

  const watchdog = setInterval(() => {
    if (!heard) listener.ended();
    heard = false;
  }, 1.5 * HEARTBEAT_MS);

  return {
    emit: (event, message) => socket.send(JSON.stringify([event, message])),
    close() {
      clearInterval(watchdog);
      socket.close();
    },
  };
}

/** Few pages ever poll, so socket.io's client is no part of the first script. */
function loadSocketIo<View>(
  { url, session, purpose, hello, transport }: SocketOptions,
  listener: SocketListener<View>,
): Socket {
  const auth = purpose === 'watch' ? ({ ...hello, watch: true } as const) : hello;
  let socket: Socket | undefined;
  let isClosed = false;

  import('./socket-io.ts').then(
    ({ openSocketIo }) => {
      if (!isClosed) socket = openSocketIo({ url, session, auth, transport }, listener);
    },
    () => listener.ended(),
  );

  return {
    emit: (event, message) => socket?.emit(event, message),
    close() {
      isClosed = true;
      socket?.close();
    },
  };
}
