import { hostInfo } from '@roundkeeper/protocol';
import * as z from 'zod';
import { OPEN_TO_ALL, type Routes } from './routes.ts';

export const hostRoutes: Routes = async (app, { sessions, settings, guards, tunnel }) => {
  app.get(
    '/healthz',
    {
      config: { rateLimit: false },
      logLevel: 'warn',
      schema: {
        ...OPEN_TO_ALL,
        summary: 'Whether the server can serve',
        response: { 200: z.object({ ok: z.literal(true) }) },
      },
    },
    async () => {
      await sessions.store.ping();
      return { ok: true } as const;
    },
  );

  app.get(
    '/api/host',
    {
      schema: { ...OPEN_TO_ALL, summary: 'How this server is set up', response: { 200: hostInfo } },
    },
    async (request) => {
      const isHost = await guards.isHost(request);
      return {
        publicUrl: settings.publicUrl ?? null,
        needsKey: guards.needsKey() && !isHost,
        ...(tunnel.status.url !== undefined && { online: true as const }),
        ...(isHost && { isHost }),
        ...(isHost && tunnel.isOffered && { tunnel: tunnel.status }),
      };
    },
  );

  for (const { id, name, odds } of sessions.games.values()) {
    const schema = {
      ...OPEN_TO_ALL,
      summary: `The odds of one roll in ${name}`,
      querystring: odds.query,
      response: { 200: z.record(z.string(), z.union([z.number(), z.boolean()])) },
    };
    app.get(`/api/odds/${id}`, { schema }, async ({ query }) => odds.answer(query));
  }
};
