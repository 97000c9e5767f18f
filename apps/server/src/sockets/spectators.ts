import { checkInput, hello, type Hello, type Problem } from '@roundkeeper/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { problemOf, Refused } from '../refused.ts';
import { mayWatch, Subscriber, turnAway, type Sessions } from '../sessions/index.ts';
import { HELLO_MS, type AddressLimits } from './address-limits.ts';
import { spectatorTransport } from './transports.ts';

interface Watching {
  Params: { id: string };
}

const NO_HELLO: Problem = {
  code: 'invalid',
  reason: 'bad_hello',
  message: 'A spectator sends one message, at the start: { "token": "<the spectator invite>" }.',
};
const TOO_SLOW: Problem = {
  code: 'unavailable',
  reason: 'hello_too_late',
  message: 'The token did not come in time.',
};

/** Spectators and overlays, over a plain WebSocket that only listens. */
export function serveSpectators(
  app: FastifyInstance,
  sessions: Sessions,
  addressLimits: AddressLimits,
): void {
  app.route<Watching>({
    method: 'GET',
    url: '/api/sessions/:id/watch',
    schema: { hide: true },
    config: { rateLimit: false },
    handler: () =>
      Promise.reject(Refused.as('websocket_only', 'Open this address as a WebSocket.', 'invalid')),
    wsHandler: watch,
  });

  function watch(socket: WebSocket, request: FastifyRequest<Watching>): void {
    const transport = spectatorTransport(socket, request.raw.socket);
    const sendProblem = (problem: Problem): void => turnAway(transport, problem);

    async function admit({ token, after, documents }: Hello): Promise<void> {
      const { session, bearer } = mayWatch(await sessions.enterInTurn(request.params.id, token));
      if (socket.readyState !== socket.OPEN) return;

      const subscriber = new Subscriber(transport, bearer, null, documents === 'on-demand');
      socket.once('close', () => session.leave(subscriber));
      session.admit(subscriber, after);
    }

    const problem = addressLimits.admit(request.raw, socket);
    if (problem) return sendProblem(problem);

    const helloTimer = setTimeout(sendProblem, HELLO_MS, TOO_SLOW);
    socket.once('close', () => clearTimeout(helloTimer));
    socket.once('message', (data) => {
      clearTimeout(helloTimer);
      socket.once('message', () => sendProblem(NO_HELLO));
      readHello(data)
        .then(admit)
        .catch((error: unknown) => sendProblem(problemOf(error, app.log)));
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
