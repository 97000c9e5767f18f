import {
  accepted,
  actionsQuery,
  entryWords,
  envelope,
  feedPage,
  feedQuery,
  LIMITS,
  listedAction,
  text,
  viewAnswer,
  viewQuery,
  type Id,
} from '@roundkeeper/protocol';
import { viewOf } from '@roundkeeper/rules/session';
import { actionsOf, type Audience } from '@roundkeeper/rules/table';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { audienceAt, requireKeys, send, type Caller } from '../sessions/index.ts';
import { sendJson, type Routes } from './routes.ts';
import { sessionParams as params, tokenOf, callerOf } from './caller.ts';

/** All that it takes to play without a socket. */
export const playRoutes: Routes = async (app, { sessions }) => {
  app.get(
    '/api/sessions/:id/view',
    {
      schema: {
        summary: 'The session as the caller sees it',
        params,
        querystring: viewQuery,
        response: { 200: viewAnswer },
      },
    },
    async (request, reply) => {
      const caller = markPresent(await callerOf(sessions, request));
      const audience = lookingAs(caller, request.query.as);
      return sendJson(reply, await caller.session.room.syncs.view(audience));
    },
  );

  app.get(
    '/api/sessions/:id/actions',
    {
      schema: {
        summary: 'The moves open to the caller, ready to send',
        params,
        querystring: actionsQuery,
        response: { 200: z.array(listedAction) },
      },
    },
    async (request) => {
      const { session, bearer } = markPresent(await callerOf(sessions, request));
      const view = viewOf(session.head, audienceAt(session.table, bearer.seat));
      return actionsOf(session.game, view, bearer.seat)
        .filter(({ offer }) => !offer || request.query.offers)
        .map(({ label, command }) => ({ label, command: { ...command } }));
    },
  );

  app.post(
    '/api/sessions/:id/commands',
    {
      schema: {
        summary: 'Send a command',
        description: 'A 200 means that it is stored. After a 503, send it again under the same id.',
        params,
        body: envelope,
        response: { 200: accepted },
      },
    },
    async (request) => {
      const caller = markPresent(await sessions.enterToWrite(request.params.id, tokenOf(request)));
      return send(caller.session, caller.bearer, request.body);
    },
  );

  app.get(
    '/api/sessions/:id/feed',
    {
      schema: {
        summary: 'Page through the feed, or search it',
        params,
        querystring: feedQuery,
        response: { 200: feedPage },
      },
    },
    async (request) => {
      const caller = await callerOf(sessions, request);
      const feed = caller.session.feed(lookingAs(caller, request.query.as));
      return feed.page(request.query, () => request.socket.destroyed);
    },
  );

  app.get(
    '/api/sessions/:id/feed/:entry/words',
    {
      schema: {
        summary: 'The people’s words in an entry, which `entry.remove` can take out',
        params: params.extend({ entry: text(LIMITS.commandId) }),
        response: { 200: entryWords },
      },
    },
    async (request) => {
      const { session, bearer } = await callerOf(sessions, request);
      requireKeys(session.table, bearer);

      const feed = session.feed(audienceAt(session.table, bearer.seat));
      return { words: await feed.wordsOf(request.params.entry) };
    },
  );
};

/** Long JSON is streamed from the buffers that its readers share, where joining them would copy it. */
/** A bot that polls is as present as a player with a socket. */
function markPresent(caller: Caller): Caller {
  if (caller.bearer.seat !== null) caller.session.presence.requested(caller.bearer.seat);
  return caller;
}

function lookingAs({ session: { table }, bearer }: Caller, as: Id | undefined): Audience {
  const own = audienceAt(table, bearer.seat);
  if (as === undefined || as === bearer.seat) return own;
  if (as === 'spectator') return 'public';

  if (own !== 'gm') {
    throw Refused.as('gm_only', 'Only a GM can look through another seat.', 'forbidden');
  }
  if (!table.seats[as]) {
    throw Refused.as('no_such_seat', 'There is no such seat at this table.', 'not_found');
  }
  return audienceAt(table, as);
}
