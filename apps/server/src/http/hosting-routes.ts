import {
  DAMAGED_HEADER,
  HOSTED_SESSIONS_PAGE,
  hostedSessions,
  tunnelProgram,
  tunnelStatus,
  type HostedSession,
} from '@roundkeeper/protocol';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { NO_SESSION, problemOf, Refused } from '../refused.ts';
import { describeSession, newHostPath } from '../sessions/index.ts';
import { storageCapBytes } from '../settings.ts';
import { writeBackup } from '../store/index.ts';
import { sessionParams as params } from './caller.ts';
import type { Routes } from './routes.ts';

const BACKUP_TYPE = 'application/vnd.sqlite3';
const description = 'The bearer token is the host’s key.';

/** What the host's page does. Each takes the host's key, from wherever it is called. */
export const hostingRoutes: Routes = async (app, { sessions, settings, guards, tunnel }) => {
  const { store, games } = sessions;
  app.addHook('preParsing', guards.requireHost);

  app.post(
    '/api/host/tunnel',
    {
      schema: {
        summary: 'Go online',
        description: `${description} \`GET /api/host\` follows the tunnel from there.`,
        body: z.strictObject({ program: tunnelProgram.optional() }),
        response: { 202: tunnelStatus },
      },
    },
    async ({ body }, reply) => {
      if (!tunnel.isOffered) {
        const message = 'This server is behind a proxy, which gives it its address.';
        throw Refused.as('behind_a_proxy', message, 'forbidden');
      }
      await tunnel.start(body.program);
      return reply.code(202).send(tunnel.status);
    },
  );

  app.delete(
    '/api/host/tunnel',
    { schema: { summary: 'Go offline', description, response: { 204: z.undefined() } } },
    async (_, reply) => {
      await tunnel.stop();
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/host/sessions',
    {
      schema: {
        summary: 'Every session, and the storage used',
        description,
        querystring: z.object({ offset: z.coerce.number().int().min(0).default(0) }),
        response: { 200: hostedSessions },
      },
    },
    async ({ query: { offset }, log }) => {
      const all = await store.sessions();
      const page: HostedSession[] = [];
      for (const { id, game, played, head } of all.slice(offset, offset + HOSTED_SESSIONS_PAGE)) {
        const described = await describeSession(store, id, games).catch((error) => ({
          problem: problemOf(error, log).message,
        }));
        page.push({ id, game, played, actions: head, ...described });
      }

      const storage = { bytes: await store.size(), capBytes: storageCapBytes(settings) };
      return { sessions: page, total: all.length, storage };
    },
  );

  app.post(
    '/api/host/sessions/:id/link',
    {
      schema: {
        summary: 'A new link to the GM’s seat, which ends the old one',
        description,
        params,
        response: { 201: z.object({ path: z.string() }) },
      },
    },
    async ({ params }, reply) => {
      const path = await newHostPath(await sessions.open(params.id));
      return reply.code(201).send({ path });
    },
  );

  app.delete(
    '/api/host/sessions/:id',
    {
      schema: {
        summary: 'Delete a session, even a damaged one',
        description,
        params,
        response: { 204: z.undefined() },
      },
    },
    async ({ params }, reply) => {
      if (!(await store.session(params.id))) throw new Refused(NO_SESSION);
      await sessions.delete(params.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/host/backup',
    {
      schema: {
        summary: 'A backup of every session',
        description,
        download: { description: 'What `roundkeeper restore` takes.', types: [BACKUP_TYPE] },
      },
    },
    async (request, reply) => {
      const folder = await mkdtemp(join(tmpdir(), 'roundkeeper-backup-'));
      const remove = () =>
        rm(folder, { recursive: true, force: true }).catch((err) =>
          request.log.warn({ err }, 'a downloaded backup could not be removed'),
        );

      try {
        const { file, damaged } = await writeBackup(settings, folder);
        const { size } = await stat(file);
        return reply
          .type(BACKUP_TYPE)
          .headers({ 'content-length': size, [DAMAGED_HEADER]: damaged.length })
          .send(createReadStream(file).once('close', remove));
      } catch (error) {
        await remove();
        throw error;
      }
    },
  );
};
