import { LIMITS } from '@roundkeeper/protocol';
import Fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import {
  adventureRoutes,
  answerProblems,
  documentRoutes,
  guardRoutes,
  hostingRoutes,
  hostRoutes,
  pictureRoutes,
  playRoutes,
  readJsonBodies,
  recoveryRoutes,
  secureHeaders,
  sendProblem,
  serveOpenApi,
  servePages,
  sessionRoutes,
} from './http/index.ts';
import { noticeRoutes, Notices, type NoticeOptions } from './notices/index.ts';
import { recordRoutes } from './record/routes.ts';
import { Refused, STOPPING } from './refused.ts';
import { Sessions, type SessionsOptions } from './sessions/index.ts';
import { storageCapBytes, type Settings } from './settings.ts';
import { serveSockets } from './sockets/index.ts';
import { Tunnel, type TunnelTiming } from './tunnel/index.ts';

export interface AppOptions extends Omit<
  SessionsOptions,
  'logger' | 'observer' | 'rateLimits' | 'storageCapBytes'
> {
  settings: Settings;
  /** The folder of the built web client. */
  webRoot?: string | undefined;
  notices?: NoticeOptions;
  /** Where log lines go, in place of the standard output. */
  logStream?: { write(line: string): void };
  tunnelTiming?: TunnelTiming;
}

export interface App {
  /** Its `close` drains: commands in hand are stored and answered before any socket is closed. */
  fastify: FastifyInstance;
  /** Off until it is started. It stops with the server. */
  tunnel: Tunnel;
  counts: Sessions['counts'];
  settleAll: Sessions['settleAll'];
}

/** The whole server but for its store, which the caller opens before and closes after. */
export async function createApp({
  settings,
  webRoot,
  logStream,
  tunnelTiming,
  ...options
}: AppOptions): Promise<App> {
  const app = Fastify({
    logger: { level: settings.logLevel, stream: logStream, serializers: { req: describeRequest } },
    bodyLimit: LIMITS.commandBytes,
    requestTimeout: 10 * 60_000,
    frameworkErrors: sendProblem,
    return503OnClosing: false,
  });
  const notices = new Notices(options.store, settings, options.notices);
  const sessions = new Sessions({
    ...options,
    observer: notices,
    logger: app.log,
    rateLimits: settings.rateLimits,
    storageCapBytes: storageCapBytes(settings),
  });

  const tunnel = new Tunnel(app.server, settings, tunnelTiming);

  app.addHook('preClose', async () => {
    await Promise.all([notices.close(), sessions.drain()]);
  });
  app.addHook('onClose', () => tunnel.stop());
  app.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    if (sessions.stopping) throw new Refused(STOPPING);
  });
  answerProblems(app);
  readJsonBodies(app);
  secureHeaders(app);
  const guards = await guardRoutes(app, options.store, settings, tunnel);

  await serveOpenApi(app, [...sessions.games.values()]);
  await serveSockets(app, sessions, settings);
  for (const routes of [
    hostRoutes,
    hostingRoutes,
    sessionRoutes,
    recoveryRoutes,
    playRoutes,
    documentRoutes,
    pictureRoutes,
    adventureRoutes,
    recordRoutes,
    noticeRoutes(notices),
  ]) {
    await app.register(routes, { sessions, settings, guards, tunnel });
  }
  await servePages(app, webRoot === undefined ? undefined : { root: webRoot, sessions, settings });

  return {
    fastify: app,
    tunnel,
    counts: () => sessions.counts(),
    settleAll: () => sessions.settleAll(),
  };
}

/** Logs the route and not the URL, where a careless caller might have put a token. */
function describeRequest({ method, routeOptions }: FastifyRequest): Record<string, unknown> {
  return { method, route: routeOptions.url };
}
