import {
  createdSession,
  id,
  invites,
  joining,
  newSession,
  returning,
  seated,
  sessionInfo,
} from '@roundkeeper/protocol';
import { namedSeats } from '@roundkeeper/rules/table';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import {
  askToReturn,
  handOver,
  join,
  renewLinks,
  requireKeys,
  withdrawReturn,
  type Caller,
} from '../sessions/index.ts';
import { OPEN_TO_ALL, type Routes } from './routes.ts';
import { sessionParams as params, tokenOf, callerOf } from './caller.ts';

/** Making a session, the ways into it, and its end. */
export const sessionRoutes: Routes = async (app, { sessions, guards }) => {
  async function invited(id: string, invite: string): Promise<Caller> {
    const caller = await sessions.enter(id, invite);
    if (caller.bearer.access === 'invited') return caller;
    throw Refused.as('player_invite_needed', 'Only the players’ invite gives a seat.', 'forbidden');
  }

  app.post(
    '/api/sessions',
    {
      ...guards.creating,
      schema: {
        summary: 'Create a session',
        description: 'The bearer token is the creation key, if the host has set one.',
        body: newSession,
        response: { 201: createdSession },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await sessions.create(body)),
  );

  app.get(
    '/api/sessions/:id',
    {
      schema: {
        summary: 'What a token or an invite opens',
        params,
        response: { 200: sessionInfo },
      },
    },
    async (request) => {
      const { session, bearer } = await sessions.enter(request.params.id, tokenOf(request));
      const { id, game } = session.record;
      const { name, locked } = session.table.settings;
      const seats = Object.values(namedSeats(session.table.seats)).map(
        ({ id, name, gm, host }) => ({
          id,
          name,
          ...(gm && { gm }),
          ...(host && { host }),
        }),
      );
      return { id, game, name, locked, seats, access: bearer.access, seat: bearer.seat };
    },
  );

  app.delete(
    '/api/sessions/:id',
    {
      schema: {
        summary: 'Delete a session and all its data',
        params,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      requireKeys(session.table, bearer);
      await sessions.delete(session.record.id);
      return reply.code(204).send();
    },
  );

  app.get(
    '/api/sessions/:id/invites',
    { schema: { summary: 'The present invites', params, response: { 200: invites } } },
    async (request) => {
      const { session, bearer } = await callerOf(sessions, request);
      requireKeys(session.table, bearer);
      return session.keys.invites(session.table.invites);
    },
  );

  app.post(
    '/api/sessions/:id/seats',
    {
      schema: {
        ...OPEN_TO_ALL,
        summary: 'Take a seat',
        params,
        body: joining,
        response: { 201: seated },
      },
    },
    async ({ params, body }, reply) => {
      const { session, bearer } = await invited(params.id, body.invite);
      return reply.code(201).send(await join(session, bearer, body));
    },
  );

  app.post(
    '/api/sessions/:id/returns',
    {
      schema: {
        ...OPEN_TO_ALL,
        summary: 'Ask for a seat back',
        description: 'The token opens the seat once `return.answer` approves it.',
        params,
        body: returning,
        response: { 202: seated },
      },
    },
    async ({ params, body }, reply) => {
      const { session, bearer } = await invited(params.id, body.invite);
      return reply.code(202).send(await askToReturn(session, bearer, body));
    },
  );

  app.delete(
    '/api/sessions/:id/returns',
    {
      schema: {
        summary: 'Take back a request for a seat',
        description: 'The bearer token is the one that the request was answered with.',
        params,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      const token = tokenOf(request);
      const { session } = await sessions.enter(request.params.id, token);
      await withdrawReturn(session, token);
      return reply.code(204).send();
    },
  );

  app.post(
    '/api/sessions/:id/seats/:seat/token',
    {
      schema: {
        summary: 'Give a seat a new token, and end its old one',
        params: params.extend({ seat: id }),
        response: { 201: seated },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      requireKeys(session.table, bearer);
      return reply.code(201).send(await handOver(session, bearer, request.params.seat));
    },
  );

  app.post(
    '/api/sessions/:id/links',
    {
      schema: {
        summary: 'End both invites and every seat’s token, and give the host new ones',
        description: 'Only the host may. The others ask for their seats back, with the new invite.',
        params,
        response: { 201: createdSession },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      requireKeys(session.table, bearer);
      return reply.code(201).send(await renewLinks(session, bearer));
    },
  );
};
