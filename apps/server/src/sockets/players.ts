import {
  checkInput,
  envelope,
  hello,
  LIMITS,
  type Hello,
  type Problem,
} from '@roundkeeper/protocol';
import type { FastifyInstance } from 'fastify';
import { Server, type DefaultEventsMap as Events, type Socket } from 'socket.io';
import * as z from 'zod';
import { problemOf, READ_ONLY, Refused } from '../refused.ts';
import {
  Frame,
  mayWatch,
  seatOf,
  sendFrom,
  Subscriber,
  type Sessions,
  type Caller,
} from '../sessions/index.ts';
import { HELLO_MS, type AddressLimits } from './address-limits.ts';
import { forgetHandshakes, playerTransport, refuseConnection } from './transports.ts';
import { SOCKET_IO_PATH } from './upgrades.ts';

interface SocketData extends Caller {
  /** Null if it only watches. */
  seat: string | null;
  hello: Hello;
}

type PlayerSocket = Socket<Events, Events, Events, SocketData>;

const handshake = z.object({
  query: z.object({ session: z.string() }),
  auth: hello.extend({ watch: z.literal(true).optional() }),
});
const named = envelope.pick({ id: true });

/** A frame past this closes its socket. Up to it, a command that is too large can be told so. */
const LARGEST_FRAME = 2 * LIMITS.commandBytes;
/** How many malformed or too frequent messages in a row a socket may send and still be answered. */
const MOST_REFUSALS = 500;

const UNKNOWN_EVENT: Problem = {
  code: 'invalid',
  reason: 'no_such_event',
  message: 'The only events to send are "command" and "looking".',
};
const FLOODING: Problem = {
  code: 'rate_limited',
  reason: 'too_many_refusals',
  message: 'Too many messages were refused.',
};

/** Players and GMs over socket.io, and the spectators whom no WebSocket reaches. */
export function servePlayers(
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

  io.on('connection', subscribePlayer);
  forgetHandshakes(io);
  return io;
}

async function authenticate(sessions: Sessions, socket: PlayerSocket): Promise<undefined> {
  const parsed = checkInput(handshake, socket.handshake);
  if (parsed.refusal) throw new Refused(parsed.refusal);

  const { query, auth } = parsed.data;
  const caller = await sessions.enterInTurn(query.session, auth.token);
  const seat = auth.watch ? null : seatOf(caller.bearer);
  socket.data = { ...mayWatch(caller), seat, hello: auth };
}

function subscribePlayer(socket: PlayerSocket): void {
  const { session, bearer, seat, hello } = socket.data;
  const onDemand = hello.documents === 'on-demand';
  const subscriber = new Subscriber(playerTransport(socket), bearer, seat, onDemand);
  let refusals = 0;

  function sendProblem(id: string | null, problem: Problem): void {
    subscriber.send(Frame.of(['answer', id, problem]));
    if (++refusals > MOST_REFUSALS) subscriber.dismiss(FLOODING);
  }

  socket.onAny((event: unknown, message: unknown) => {
    if (event === 'looking') return session.look(subscriber, message === true);
    if (event !== 'command') return sendProblem(null, UNKNOWN_EVENT);

    const parsed = checkInput(envelope, message);
    if (parsed.refusal) {
      return sendProblem(named.safeParse(message).data?.id ?? null, parsed.refusal);
    }

    if (seat === null) return sendProblem(parsed.data.id, READ_ONLY);

    try {
      sendFrom(session, subscriber, parsed.data);
      refusals = 0;
    } catch (error) {
      sendProblem(parsed.data.id, problemOf(error, session.logger));
    }
  });
  socket.on('disconnect', () => session.leave(subscriber));
  session.admit(subscriber, hello.after);
}
