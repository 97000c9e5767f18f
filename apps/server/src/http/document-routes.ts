import { documentAnswer } from '@roundkeeper/protocol';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { audienceAt, readDocument } from '../sessions/index.ts';
import type { Routes } from './routes.ts';
import { sessionParams, callerOf } from './caller.ts';

export const documentRoutes: Routes = async (app, { sessions }) => {
  app.get(
    '/api/sessions/:id/documents/:name',
    {
      schema: {
        summary: 'The shelf, the notes or a handout’s text, with its version',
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
};
