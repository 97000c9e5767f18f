import { documentAnswer, feedQuery, foundPages } from '@roundkeeper/protocol';
import { viewOf } from '@roundkeeper/rules/session';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { audienceAt, readDocument } from '../sessions/index.ts';
import { findPages } from './find-pages.ts';
import type { Routes } from './routes.ts';
import { sessionParams, callerOf } from './caller.ts';

export const documentRoutes: Routes = async (app, { sessions }) => {
  app.get(
    '/api/sessions/:id/documents/:name',
    {
      schema: {
        summary: 'The shelf or a page’s text, with its version',
        params: sessionParams.extend({ name: z.string() }),
        response: { 200: documentAnswer },
      },
    },
    async (request) => {
      const { session, bearer } = await callerOf(sessions, request);
      const audience = audienceAt(session.table, bearer.seat);
      const document = readDocument(session.head, audience, request.params.name);
      if (document) return document;
      throw Refused.as('no_such_document', 'There is no such document here.', 'not_found');
    },
  );

  app.get(
    '/api/sessions/:id/pages',
    {
      schema: {
        summary: 'Search the pages of the journal that the caller may read',
        params: sessionParams,
        querystring: feedQuery.pick({ search: true }),
        response: { 200: foundPages },
      },
    },
    async (request) => {
      const { session, bearer } = await callerOf(sessions, request);
      const { pages } = viewOf(session.head, audienceAt(session.table, bearer.seat)).table;
      return findPages(Object.values(pages), request.query.search ?? '');
    },
  );
};
