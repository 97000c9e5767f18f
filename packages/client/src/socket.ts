import type { Hello, Problem, ServerMessage } from '@roundkeeper/protocol';
import { io } from 'socket.io-client';

export type Transport = 'websocket' | 'polling';

/** One socket to the server, of any kind. */
export interface Socket {
  /** A socket that only listens has none. */
  emit?(event: string, message: unknown): void;
  close(): void;
}

export interface SocketListener<View> {
  /** The handshake has got through. The server may yet take a while to speak. */
  opened(): void;
  heard(message: ServerMessage<View>): void;
  /** The request that carried something to the server has failed. `ended` follows. */
  postFailed?(): void;
  /** With the server's reason, if it gave one. */
  ended(problem?: Problem): void;
}

export interface SocketIoOptions {
  url: string;
  session: string;
  auth: Hello & { watch?: true };
  transport: Transport;
}

export function openSocketIo<View>(
  { url, session, auth, transport }: SocketIoOptions,
  listener: SocketListener<View>,
): Socket {
  const socket = io(url, {
    // A proxy reads this to keep a table's players on one process.
    query: { session },
    auth,
    // Polling moves on to a WebSocket by itself, if one gets through after all.
    transports: transport === 'polling' ? ['polling', 'websocket'] : ['websocket'],
    reconnection: false,
    forceNew: true,
  })
    .onAny((...message: ServerMessage<View>) => listener.heard(message))
    .on('connect_error', (error: Error & { data?: Problem }) => listener.ended(error.data))
    .on('disconnect', (_, cause) => {
      if (cause instanceof Error && cause.message === 'xhr post error') listener.postFailed?.();
      listener.ended();
    });
  socket.io.on('open', () => listener.opened());

  return {
    emit: (event, message) => socket.emit(event, message),
    close: () => socket.offAny().off().disconnect(),
  };
}
