/*
 * The one place that goes below the public APIs of socket.io and ws. Writing to sockets is most of
 * what the server does, and both libraries would frame a message anew for each socket and write
 * each message apart. Here a frame is encoded once, and reaches a socket in one write.
 */
import { LIMITS, type Problem } from '@roundkeeper/protocol';
import { ServerResponse } from 'node:http';
import type { Socket as Tcp } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Server, Socket } from 'socket.io';
import type { WebSocket } from 'ws';
import { bytesOf, type Frame, type Transport } from '../sessions/index.ts';

/** A frame past this closes its socket. Up to it, a command that is too large can be told so. */
export const LARGEST_FRAME = 2 * LIMITS.commandBytes;

const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

/** Engine.IO's mark for a message, and socket.io's for the two kinds that we put in one. */
const MESSAGE = '4';
const EVENT = '2';
const CONNECT_ERROR = '4';

const LARGE_MESSAGE = 1_000_000;
const LONGEST_COPY_MS = 2_000;

type Closing = Pick<Transport, 'close' | 'terminate'>;

export function webSocketTransport(socket: WebSocket, tcp: Duplex): Transport {
  return new DirectTransport(tcp, '', socket);
}

export function socketIoTransport(socket: Socket): Transport {
  const { conn } = socket;
  const closing = { close: () => socket.disconnect(true), terminate: () => conn.close(true) };
  const beganAsWebSocket = conn.transport.name === 'websocket' && !conn.upgraded;
  if (beganAsWebSocket) return new DirectTransport(socket.request.socket, MESSAGE + EVENT, closing);

  let unread = 0;
  conn.on('flush', () => (unread = 0));
  const transport: Transport = {
    ...closing,
    unread: () => unread,
    write(frames) {
      for (const message of frames.flatMap(({ messages }) => messages)) {
        const text = typeof message === 'string' ? message : message.join('');
        unread += Buffer.byteLength(text);
        if (text.length < LARGE_MESSAGE) conn.write(EVENT + text);
        else transport.copying = writeLarge(conn, EVENT + text);
      }
    },
  };
  return transport;
}

/** Resolves once Engine.IO has let go of the text, or when a slow reader has had its time. */
function writeLarge(conn: Socket['conn'], text: string): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_COPY_MS).unref();
    conn.write(text, undefined, () => resolve());
  });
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

/** Fastify's plugin would likewise keep the request and its reply, by way of two listeners. */
export function forgetUpgrade(socket: WebSocket, tcp: Tcp): void {
  const response: unknown = Reflect.get(tcp, '_httpMessage');
  if (response instanceof ServerResponse) response.detachSocket(tcp);
  socket.removeAllListeners('error').on('error', ignoreBadFrame);
}

/** ws has already closed the socket with the cause, and a peer's bad frame is no fault of ours. */
function ignoreBadFrame(): void {}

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

    const [first] = frames;
    const buffers =
      first && frames.length === 1
        ? this.#encoded(first)
        : frames.flatMap((frame) => this.#encoded(frame));
    if (buffers.length > 1) this.tcp.cork();
    for (const buffer of buffers) this.tcp.write(buffer);
    if (buffers.length > 1) this.tcp.uncork();
  }

  #encoded(frame: Frame): Buffer[] {
    return this.prefix === ''
      ? (frame.plain ??= encode(frame, ''))
      : (frame.socketIo ??= encode(frame, this.prefix));
  }
}

function encode({ messages }: Frame, prefix: string): Buffer[] {
  const buffers: Buffer[] = [];
  for (const message of messages) {
    if (typeof message === 'string') {
      buffers.push(textFrame(prefix + message));
    } else if (message.every((piece) => typeof piece === 'string')) {
      buffers.push(textFrame(prefix + message.join('')));
    } else {
      const pieces = bytesOf([prefix, ...message]);
      const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
      buffers.push(textFrame('', length), ...pieces);
    }
  }
  return buffers;
}

/** An unmasked text frame, as in section 5.2 of RFC 6455, but for the bytes that are to follow. */
function textFrame(text: string, following = 0): Buffer {
  const length = Buffer.byteLength(text) + following;
  const header = length < LENGTH_IN_2_BYTES ? 2 : length < 2 ** 16 ? 4 : 10;
  const bytes = Buffer.allocUnsafe(header + length - following);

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
