import { HEARTBEAT_MS, type Hello, type ServerMessage } from '@roundkeeper/protocol';
import { pathOf } from './api.ts';
import type { Socket, SocketListener, Transport } from './socket.ts';

/** What the browser's WebSocket and that of the `ws` package have in common. */
interface PlainSocket {
  readonly readyState: number;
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

const CONNECTING = 0;
const OPEN = 1;
/** Well within the time that the server gives a socket to say who it is. */
const KEEP_EARLY_MS = 6_000;

/** By address, the sockets that wait for a connection to take them up. */
const early = new Map<string, PlainSocket>();

/**
 * Starts the handshake of a `PlayerConnection` that is about to be made, as when its token has yet
 * to come. On a slow line that saves two round trips. A socket that nothing takes up is closed.
 */
export function openEarly(url: string, session: string): void {
  const address = addressOf({ url, session, purpose: 'play' });
  if (early.has(address) || !globalThis.WebSocket) return;

  const socket = new WebSocket(address);
  early.set(address, socket);
  setTimeout(() => {
    if (early.get(address) === socket) takeEarly(address)?.close();
  }, KEEP_EARLY_MS);
}

function takeEarly(address: string): PlainSocket | undefined {
  const socket = early.get(address);
  early.delete(address);
  return socket?.readyState === CONNECTING || socket?.readyState === OPEN ? socket : undefined;
}

function addressOf(target: Pick<SocketOptions, 'url' | 'session' | 'purpose'>): string {
  const { url, session, purpose } = target;
  return new URL(`${pathOf(session)}/${purpose}`, url).href.replace(/^http/, 'ws');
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
  options: SocketOptions,
  listener: SocketListener<View>,
): Socket {
  const address = addressOf(options);
  const socket = takeEarly(address) ?? new WebSocket(address);
  let heard = false;

  function sayHello(): void {
    socket.send(JSON.stringify(options.hello));
    // The caller is ready to hear of it only once it has the socket.
    queueMicrotask(() => listener.opened());
  }

  if (socket.readyState === OPEN) sayHello();
  else socket.addEventListener('open', sayHello);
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
