/*
 * The one place that goes below the public APIs of socket.io and ws. Writing to sockets is most of
 * what the server does, and both libraries would frame a message anew for each socket and write
 * each message apart. Here a frame is encoded once, and reaches a socket in one write.
 */
import type { Problem } from '@roundkeeper/protocol';
import { ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Server, Socket } from 'socket.io';
import type { WebSocket } from 'ws';
import type { Frame, Transport } from '../sessions/index.ts';

const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** Engine.IO's mark for a message, and socket.io's for the two kinds that we put in one. */
const MESSAGE = '4';
const EVENT = '2';
const CONNECT_ERROR = '4';

type Closing = Pick<Transport, 'close' | 'terminate'>;

export function spectatorTransport(socket: WebSocket, tcp: Duplex): Transport {
  return new DirectTransport(tcp, '', socket);
}

export function playerTransport(socket: Socket): Transport {
  const { conn } = socket;
  const closing = { close: () => socket.disconnect(true), terminate: () => conn.close(true) };
  const beganAsWebSocket = conn.transport.name === 'websocket' && !conn.upgraded;
  if (beganAsWebSocket) return new DirectTransport(socket.request.socket, MESSAGE + EVENT, closing);

  let unread = 0;
  conn.on('flush', () => (unread = 0));
  return {
    ...closing,
    unread: () => unread,
    write(frames) {
      for (const message of frames.flatMap(({ messages }) => messages)) {
        unread += message.length;
        conn.write(EVENT + message);
      }
    },
  };
}

/** Refuses a connection before its client has asked to connect, as a middleware would after. */
export function refuseConnection(conn: Socket['conn'], problem: Problem): void {
  conn.write(CONNECT_ERROR + JSON.stringify({ message: problem.message, data: problem }));
  conn.close();
}

/**
 * Engine.IO would keep a handshake's request, a sixth of a socket's memory, in two places: the
 * connection, and the mock response that it makes for an upgrade. Call this after adding listeners.
 */
export function forgetHandshakes(io: Server): void {
  io.on('connection', ({ conn }) => Object.assign(conn, { request: null }));
  io.engine.use((_: unknown, response: object, next: () => void) => {
    if (!(response instanceof ServerResponse)) Object.assign(response, { req: null });
    next();
  });
}

/** Writes straight to the TCP connection. */
class DirectTransport implements Transport {
  constructor(
    private readonly tcp: Duplex,
    private readonly prefix: string,
    private readonly socket: Closing,
  ) {}

  close(): void {
    this.socket.close();
  }

  terminate(): void {
    this.socket.terminate();
  }

  unread(): number {
    return this.tcp.writableLength;
  }

  write(frames: Frame[]): void {
    if (!this.tcp.writable) return;

    const form = this.prefix === '' ? 'plain' : 'socketIo';
    if (frames.length > 1) this.tcp.cork();
    for (const frame of frames) {
      this.tcp.write((frame[form] ??= encode(frame.messages, this.prefix)));
    }
    if (frames.length > 1) this.tcp.uncork();
  }
}

function encode(messages: string[], prefix: string): Buffer {
  const framed = messages.map((message) => textFrame(prefix + message));
  return framed.length === 1 && framed[0] ? framed[0] : Buffer.concat(framed);
}

/** An unmasked text frame, as in section 5.2 of RFC 6455. */
function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = length < LENGTH_IN_2_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(header + length);

  bytes[0] = FINAL_TEXT_FRAME;
  if (header === 2) {
    bytes[1] = length;
  } else if (header === 4) {
    bytes[1] = LENGTH_IN_2_BYTES;
    bytes.writeUInt16BE(length, 2);
  } else {
    bytes[1] = LENGTH_IN_8_BYTES;
    bytes.writeBigUInt64BE(BigInt(length), 2);
  }
  bytes.write(text, header);
  return bytes;
}
