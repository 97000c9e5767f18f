import { id, LIMITS, uploaded } from '@roundkeeper/protocol';
import { NO_SUCH_PICTURE } from '@roundkeeper/rules/table';
import { Refused } from '../../refused.ts';
import { audienceAt, seatOf } from '../../sessions/index.ts';
import { maySeePicture } from './access.ts';
import { PICTURE_TYPES } from './checks.ts';
import type { Routes } from '../routes.ts';
import { keepPictures } from './keep.ts';
import { sessionParams as params, callerOf } from '../caller.ts';

/** Portraits and handouts. One that the caller may not see is refused as one that does not exist. */
export const pictureRoutes: Routes = async (app, { sessions, guards }) => {
  const { store } = sessions;

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

  app.post(
    '/api/sessions/:id/pictures',
    {
      ...guards.uploading,
      bodyLimit: LIMITS.pictureBytes,
      schema: {
        summary: 'Upload a picture',
        params,
        upload: {
          description: 'The file itself, whatever type it is sent as.',
          types: PICTURE_TYPES,
        },
        response: { 201: uploaded },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      const uploader = audienceAt(session.table, seatOf(bearer));

      const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const [id = ''] = await keepPictures(session, uploader, [bytes]);
      return reply.code(201).send({ id });
    },
  );

  app.get(
    '/api/sessions/:id/pictures/:picture',
    {
      schema: {
        summary: 'Fetch a picture',
        params: params.extend({ picture: id }),
        download: { description: 'The file, as it was uploaded.', types: PICTURE_TYPES },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      const { picture: id } = request.params;

      const picture = await store.picture(session.record.id, id);
      const audience = audienceAt(session.table, bearer.seat);
      if (!picture || !(await maySeePicture(session, audience, id))) {
        throw new Refused(NO_SUCH_PICTURE);
      }
      return reply.type(picture.type).send(picture.bytes);
    },
  );
};
