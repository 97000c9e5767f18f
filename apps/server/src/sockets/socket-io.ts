import { checkInput, hello, type Hello } from '@roundkeeper/protocol';
import type { FastifyInstance } from 'fastify';
import { Server, type DefaultEventsMap as Events, type Socket } from 'socket.io';
import * as z from 'zod';
import { problemOf, Refused } from '../refused.ts';
import { mayWatch, seatOf, Subscriber, type Sessions, type Caller } from '../sessions/index.ts';
import { HELLO_MS, type AddressLimits } from './address-limits.ts';
import { Inbox } from './inbox.ts';
import {
  forgetHandshakes,
  LARGEST_FRAME,
  refuseConnection,
  socketIoTransport,
} from './transports.ts';
import { SOCKET_IO_PATH } from './upgrades.ts';

interface SocketData extends Caller {
  /** Null if it only watches. */
  seat: string | null;
  hello: Hello;
}

type TableSocket = Socket<Events, Events, Events, SocketData>;

const handshake = z.object({
  query: z.object({ session: z.string() }),
  auth: hello.extend({ watch: z.literal(true).optional() }),
});

/** socket.io, for programs that prefer it, and for anybody whom no WebSocket reaches. */
export function serveSocketIo(
  app: FastifyInstance,
  sessions: Sessions,
  addressLimits: AddressLimits,
): Server {
  const io = new Server<Events, Events, Events, SocketData>(app.server, {
    path: SOCKET_IO_PATH,
    serveClient: false,
    destroyUpgrade: false,
    connectTimeout: HELLO_MS,
    maxHttpBufferSize: LARGEST_FRAME,
  });

  io.engine.on('connection', (conn: Socket['conn']) => {
    const problem = addressLimits.admit(conn.request, conn);
    if (problem) refuseConnection(conn, problem);
  });

  // A connection has one try at a token, so that the address's rate covers guessing too.
  const tried = new WeakSet<Socket['conn']>();
  io.use((socket, next) => {
    if (tried.has(socket.conn)) return void socket.conn.close();
    tried.add(socket.conn);

    authenticate(sessions, socket).then(next, (error: unknown) => {
      const problem = problemOf(error, app.log);
      next(Object.assign(new Error(problem.message), { data: problem }));
    });
  });

  io.on('connection', subscribe);
  forgetHandshakes(io);
  return io;
}

async function authenticate(sessions: Sessions, socket: TableSocket): Promise<undefined> {
  const parsed = checkInput(handshake, socket.handshake);
  if (parsed.refusal) throw new Refused(parsed.refusal);

  const { query, auth } = parsed.data;
  const caller = await sessions.enterInTurn(query.session, auth.token);
  const seat = auth.watch ? null : seatOf(caller.bearer);
  socket.data = { ...mayWatch(caller), seat, hello: auth };
}

function subscribe(socket: TableSocket): void {
  const { session, bearer, seat, hello } = socket.data;
  const onDemand = hello.documents === 'on-demand';
  const subscriber = new Subscriber(socketIoTransport(socket), bearer, seat, onDemand);
  const inbox = new Inbox(session, subscriber);

  socket.onAny((event: unknown, message: unknown) => inbox.receive(event, message));
  socket.on('disconnect', () => session.leave(subscriber));
  session.admit(subscriber, hello.after);
}
