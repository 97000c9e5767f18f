import type { Problem, ServerMessage } from '@roundkeeper/protocol';

export type Transport = 'websocket' | 'polling';

/** One socket to the server, of any kind. */
export interface Socket {
  emit(event: string, message: unknown): void;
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
