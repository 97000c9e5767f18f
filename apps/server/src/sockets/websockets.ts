import { checkInput, HEARTBEAT_MS, hello, type Problem } from '@roundkeeper/protocol';
import type { FastifyInstance } from 'fastify';
import type { Socket } from 'node:net';
import type { RawData, WebSocket } from 'ws';
import { problemOf, Refused, type Logger } from '../refused.ts';
import {
  Frame,
  mayWatch,
  seatOf,
  Subscriber,
  turnAway,
  type LiveSession,
  type Sessions,
  type Transport,
} from '../sessions/index.ts';
import { HELLO_MS, type AddressLimits } from './address-limits.ts';
import { Inbox } from './inbox.ts';
import { forgetUpgrade, webSocketTransport } from './transports.ts';

const PURPOSES = ['play', 'watch'] as const;
type Purpose = (typeof PURPOSES)[number];

const LONGEST_HELLO = 2_048;
const HEARTBEAT = Frame.of(['beat']);

const BAD_HELLO: Record<Purpose, Problem> = {
  play: {
    code: 'invalid',
    reason: 'bad_hello',
    message: 'A seat first sends { "token": "<its token>" }, and then waits for its sync.',
  },
  watch: {
    code: 'invalid',
    reason: 'bad_hello',
    message: 'A spectator sends one message, at the start: { "token": "<the spectator invite>" }.',
  },
};
const NOT_AN_EVENT: Problem = {
  code: 'invalid',
  reason: 'bad_frame',
  message: 'A frame is a JSON array: the name of an event, and its argument.',
};
const TOO_SLOW: Problem = {
  code: 'unavailable',
  reason: 'hello_too_late',
  message: 'The token did not come in time.',
};

interface Entrance {
  sessions: Sessions;
  logger: Logger;
  purpose: Purpose;
}

/** Plain WebSockets: one on which a seat plays, and one that only listens. */
export function serveWebSockets(
  app: FastifyInstance,
  sessions: Sessions,
  addressLimits: AddressLimits,
): void {
  for (const purpose of PURPOSES) {
    const entrance = { sessions, logger: app.log, purpose };

    app.route<{ Params: { id: string } }>({
      method: 'GET',
      url: `/api/sessions/:id/${purpose}`,
      schema: { hide: true },
      config: { rateLimit: false },
      handler() {
        throw Refused.as('websocket_only', 'Open this address as a WebSocket.', 'invalid');
      },
      wsHandler(socket, { raw, params }) {
        const connection = new Connection(entrance, params.id, socket, raw.socket);
        const problem = addressLimits.admit(raw, socket);
        if (problem) connection.refuse(problem);
        forgetUpgrade(socket, raw.socket);
      },
    });
  }
}

/** One plain WebSocket, from its hello to its end. */
class Connection {
  readonly #transport: Transport;
  #state: 'new' | 'entering' | 'ended' | Admitted = 'new';
  /** The time for the hello, and after that the heartbeat. */
  #timer: NodeJS.Timeout;
  #bytesAtLastBeat = 0;

  constructor(
    private readonly entrance: Entrance,
    private readonly sessionId: string,
    private readonly socket: WebSocket,
    private readonly tcp: Socket,
  ) {
    this.#transport = webSocketTransport(socket, tcp);
    this.#timer = setTimeout(() => this.refuse(TOO_SLOW), HELLO_MS);
    socket.on('message', (data) => this.#receive(data)).on('close', () => this.#end());
  }

  refuse(problem: Problem): void {
    if (this.#state === 'ended') return;
    if (typeof this.#state === 'object') this.#state.subscriber.dismiss(problem);
    else turnAway(this.#transport, problem);
    this.#end();
  }

  #receive(data: RawData): void {
    const { purpose, logger } = this.entrance;
    const state = this.#state;

    if (state === 'new') {
      this.#enter(data.toString()).catch((error) => this.refuse(problemOf(error, logger)));
    } else if (typeof state === 'object' && purpose === 'play') {
      const message = fromJson(data.toString());
      if (Array.isArray(message)) state.inbox.receive(message[0], message[1]);
      else this.refuse(NOT_AN_EVENT);
    } else {
      this.refuse(BAD_HELLO[purpose]);
    }
  }

  async #enter(text: string): Promise<void> {
    const { sessions, purpose } = this.entrance;
    this.#state = 'entering';
    clearTimeout(this.#timer);

    const message = text.length > LONGEST_HELLO ? undefined : fromJson(text);
    if (message === undefined) throw new Refused(BAD_HELLO[purpose]);
    const { data: said, refusal } = checkInput(hello, message);
    if (refusal) throw new Refused(refusal);

    const { session, bearer } = mayWatch(await sessions.enterInTurn(this.sessionId, said.token));
    const seat = purpose === 'play' ? seatOf(bearer) : null;
    if (this.#state !== 'entering') return;

    const onDemand = said.documents === 'on-demand';
    const subscriber = new Subscriber(this.#transport, bearer, seat, onDemand);
    this.#state = { session, subscriber, inbox: new Inbox(session, subscriber) };
    this.#timer = setInterval(() => this.#beat(subscriber), HEARTBEAT_MS);
    session.admit(subscriber, said.after);
  }

  /** A seat must answer pings, or the table would wait for a player whose line has died. */
  #beat(subscriber: Subscriber): void {
    if (subscriber.seat !== null) {
      // Any bytes will do, since a pong may be stuck behind a large command.
      if (this.tcp.bytesRead === this.#bytesAtLastBeat) return this.socket.terminate();
      this.#bytesAtLastBeat = this.tcp.bytesRead;
      this.socket.ping();
    }
    subscriber.send(HEARTBEAT);
  }

  #end(): void {
    const state = this.#state;
    this.#state = 'ended';
    clearTimeout(this.#timer);
    if (typeof state === 'object') state.session.leave(state.subscriber);
  }
}

interface Admitted {
  session: LiveSession;
  subscriber: Subscriber;
  inbox: Inbox;
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
