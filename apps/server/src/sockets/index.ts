import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { Sessions } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import { AddressLimits } from './address-limits.ts';
import { serveSocketIo } from './socket-io.ts';
import { LARGEST_FRAME } from './transports.ts';
import { Upgrades } from './upgrades.ts';
import { serveWebSockets } from './websockets.ts';

/** How long the last answers have to reach their readers when the server stops. */
const CLOSE_GRACE_MS = 2_000;

export async function serveSockets(
  app: FastifyInstance,
  sessions: Sessions,
  settings: Settings,
): Promise<void> {
  const addressLimits = new AddressLimits(settings);
  const upgrades = new Upgrades(app.server);
  const io = serveSocketIo(app, sessions, addressLimits);

  await app.register(websocket, { options: { server: upgrades.plain, maxPayload: LARGEST_FRAME } });
  serveWebSockets(app, sessions, addressLimits);

  app.addHook('preClose', async () => {
    io.engine.close();
    setTimeout(() => {
      upgrades.terminateAll();
      app.server.closeAllConnections();
    }, CLOSE_GRACE_MS).unref();
  });
}
