import { createdSession, LIMITS, milestonesAnswer, recapAnswer, text } from '@roundkeeper/protocol';
import {
  BadExport,
  chapterList,
  exportHeader,
  replayPage,
  type ReplayPage,
} from '@roundkeeper/rules/record';
import { draftRecap, holdsKeys } from '@roundkeeper/rules/table';
import type { FastifyReply } from 'fastify';
import { Readable } from 'node:stream';
import * as z from 'zod';
import { sendJson, sessionParams as params, callerOf, type Routes } from '../http/index.ts';
import { eveningSoFar, milestones } from '../log/index.ts';
import { Refused } from '../refused.ts';
import { encodeInTurns } from '../sessions/index.ts';
import { writeBook } from './book.ts';
import { writeExport, writeTranscript } from './export.ts';
import { importSession } from './import.ts';
import { Reading } from './reading.ts';
import { listChapters, replayAround, replayFrom } from './replay.ts';

const entry = text(LIMITS.line);

const LATEST_MILESTONES = 20;

/** Reaches one character in the view of a replay's page. */
const CHARACTER_DEPTH = 3;

const EXPORT_FILE = {
  description: 'This header, then the log or else a view and a feed, and last the pictures.',
  types: ['application/json'],
  schema: exportHeader.loose(),
};

/** Export, import, recaps and replay. */
export const recordRoutes: Routes = async (app, { sessions, guards }) => {
  // An import is read as it arrives, whatever type its sender gave it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  app.get(
    '/api/sessions/:id/export',
    {
      schema: {
        summary: 'The session as JSON, less what is secret from the caller',
        description: 'Whoever holds the keys gets the log, which can be imported.',
        params,
        querystring: z.object({ pictures: z.stringbool().default(true) }),
        download: EXPORT_FILE,
      },
    },
    async (request, reply) => {
      const caller = await callerOf(sessions, request);
      const seat = caller.session.table.seats[caller.bearer.seat ?? ''];
      const scope = seat ? (holdsKeys(seat) ? 'full' : 'seat') : 'spectator';
      const file = writeExport(new Reading(caller), scope, request.query.pictures);
      return download(reply, 'session.roundkeeper.json', 'application/json', file);
    },
  );

  app.get(
    '/api/sessions/:id/feed.md',
    {
      schema: {
        summary: 'The whole feed as Markdown',
        params,
        download: { description: 'The entries that the caller may see.', types: ['text/markdown'] },
      },
    },
    async (request, reply) => {
      const file = writeTranscript(new Reading(await callerOf(sessions, request)));
      return download(reply, 'feed.md', 'text/markdown', file);
    },
  );

  app.get(
    '/api/sessions/:id/book.md',
    {
      schema: {
        summary: 'The campaign as a Markdown book',
        params,
        download: {
          description: 'The story and the journal, without secrets.',
          types: ['text/markdown'],
        },
      },
    },
    async (request, reply) => {
      const file = writeBook(new Reading(await callerOf(sessions, request)));
      return download(reply, 'book.md', 'text/markdown', file);
    },
  );

  app.get(
    '/api/sessions/:id/milestones',
    {
      schema: {
        summary: 'The latest scenes, fights, rewards and ends of evenings',
        params,
        response: { 200: milestonesAnswer },
      },
    },
    async (request) => {
      const { log, head } = (await callerOf(sessions, request)).session;
      return { entries: await milestones(log, head.session, LATEST_MILESTONES) };
    },
  );

  app.get(
    '/api/sessions/:id/recap',
    {
      schema: {
        summary: 'The recap that `evening.end` would write now',
        params,
        response: { 200: recapAnswer },
      },
    },
    async (request) => {
      const { log, head } = (await callerOf(sessions, request)).session;
      return { recap: draftRecap(await eveningSoFar(log, head.session)) };
    },
  );

  app.post(
    '/api/imports',
    {
      ...guards.creating,
      schema: {
        summary: 'Open a full export as a new session',
        description: 'The bearer token is the creation key, if there is one.',
        upload: EXPORT_FILE,
        response: { 201: createdSession },
      },
    },
    async ({ raw, headers }, reply) => {
      try {
        await guards.checkCap(Number(headers['content-length'] ?? 0));
        const file = raw.iterator({ destroyOnReturn: false });
        const created = await importSession(sessions, file, () => guards.checkCap());
        return reply.code(201).send(created);
      } catch (error) {
        if (raw.readableAborted) {
          throw Refused.as('upload_broken_off', 'The upload was broken off.', 'invalid');
        }
        throw error instanceof BadExport ? new Refused(error.refusal) : error;
      } finally {
        // A browser shows a refusal only once it has sent the whole file.
        raw.removeAllListeners('readable').resume();
      }
    },
  );

  app.get(
    '/api/sessions/:id/chapters',
    {
      schema: {
        summary: 'The fights, stories and scenes that can be replayed',
        params,
        response: { 200: chapterList },
      },
    },
    async (request) => listChapters(new Reading(await callerOf(sessions, request))),
  );

  app.get(
    '/api/sessions/:id/replay',
    {
      schema: {
        summary: 'A stretch of play, as the caller saw it at the time',
        params,
        querystring: z.object({
          moment: entry.optional().describe('A feed entry. The page begins with its fight.'),
          from: entry.optional().describe('A feed entry to begin at, in place of a moment.'),
        }),
        response: { 200: replayPage },
      },
    },
    async (request, reply) => {
      const reading = new Reading(await callerOf(sessions, request));
      const page = await replayOf(reading, request.query);
      return sendJson(reply, [await encodeInTurns(page, CHARACTER_DEPTH)]);
    },
  );
};

function replayOf(
  reading: Reading,
  { moment, from }: { moment?: string; from?: string },
): Promise<ReplayPage> {
  if (from !== undefined) return replayFrom(reading, from);
  if (moment !== undefined) return replayAround(reading, moment);
  throw Refused.as('bad_input', 'Name a feed entry, as "moment" or as "from".', 'invalid');
}

function download(
  reply: FastifyReply,
  name: string,
  type: string,
  text: AsyncIterable<string | Buffer>,
) {
  return reply
    .type(`${type}; charset=utf-8`)
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(Readable.from(text, { objectMode: false }));
}
