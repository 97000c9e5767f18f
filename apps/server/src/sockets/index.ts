import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { Sessions } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import { AddressLimits } from './address-limits.ts';
import { servePlayers } from './players.ts';
import { serveSpectators } from './spectators.ts';
import { Upgrades } from './upgrades.ts';

const LONGEST_HELLO = 2_048;
/** How long the last answers have to reach their readers when the server stops. */
const CLOSE_GRACE_MS = 2_000;

export async function serveSockets(
  app: FastifyInstance,
  sessions: Sessions,
  settings: Settings,
): Promise<void> {
  const addressLimits = new AddressLimits(settings);
  const upgrades = new Upgrades(app.server);
  const io = servePlayers(app, sessions, addressLimits);

  await app.register(websocket, {
    options: { server: upgrades.plain, maxPayload: LONGEST_HELLO },
    // ws has already closed the socket with the cause, and a peer's bad frame is no fault of ours.
    errorHandler: (error) => app.log.debug({ err: error }, 'bad frame'),
  });
  serveSpectators(app, sessions, addressLimits);

  app.addHook('preClose', async () => {
    io.engine.close();
    setTimeout(() => {
      upgrades.terminateAll();
      app.server.closeAllConnections();
    }, CLOSE_GRACE_MS).unref();
  });
}
