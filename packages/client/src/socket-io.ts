import type { Hello, Problem, ServerMessage } from '@roundkeeper/protocol';
import { io } from 'socket.io-client';
import type { Socket, SocketListener, Transport } from './socket.ts';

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
