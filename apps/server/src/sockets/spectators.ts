import { checkInput, hello, type Hello, type Problem } from '@roundkeeper/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import {
  Guest,
  Listener,
  mayWatch,
  problemOf,
  Refused,
  type Line,
  type Sessions,
} from '../sessions/index.ts';
import { spectatorOutlet } from './frames.ts';
import { HELLO_MS, type Gate } from './gate.ts';

interface Watching {
  Params: { id: string };
}

const NO_HELLO: Problem = {
  code: 'invalid',
  message: 'A spectator sends one message, at the start: { "token": "<the spectator invite>" }.',
};
const TOO_SLOW: Problem = { code: 'unavailable', message: 'The token did not come in time.' };

/** Spectators and overlays, over a plain WebSocket that only listens. */
export function serveSpectators(app: FastifyInstance, sessions: Sessions, gate: Gate): void {
  app.route<Watching>({
    method: 'GET',
    url: '/api/sessions/:id/watch',
    schema: { hide: true },
    config: { rateLimit: false },
    handler: () => Promise.reject(Refused.as('invalid', 'Open this address as a WebSocket.')),
    wsHandler: watch,
  });

  function watch(socket: WebSocket, request: FastifyRequest<Watching>): void {
    const line: Line = {
      outlet: spectatorOutlet(request.raw.socket),
      end: () => socket.close(),
      cut: () => socket.terminate(),
    };
    const turnAway = (problem: Problem): void => new Listener(line).dismiss(problem);

    async function admit({ token, after }: Hello): Promise<void> {
      const { session, bearer } = mayWatch(await sessions.enterInTurn(request.params.id, token));
      if (socket.readyState !== socket.OPEN) return;

      const guest = new Guest(line, bearer, null);
      socket.once('close', () => session.leave(guest));
      session.admit(guest, after);
    }

    const problem = gate.pass(request.raw, socket);
    if (problem) return turnAway(problem);

    const impatience = setTimeout(turnAway, HELLO_MS, TOO_SLOW);
    socket.once('close', () => clearTimeout(impatience));
    socket.once('message', (data) => {
      clearTimeout(impatience);
      socket.once('message', () => turnAway(NO_HELLO));
      readHello(data)
        .then(admit)
        .catch((error: unknown) => turnAway(problemOf(error, app.log)));
    });
  }
}

async function readHello(data: RawData): Promise<Hello> {
  let message: unknown;
  try {
    message = JSON.parse(data.toString());
  } catch {
    throw new Refused(NO_HELLO);
  }

  const { data: said, refusal } = checkInput(hello, message);
  if (refusal) throw new Refused(refusal);
  return said;
}
