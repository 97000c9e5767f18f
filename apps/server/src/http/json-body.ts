import type { FastifyInstance } from 'fastify';
import { isUtf8 } from 'node:buffer';
import { Refused } from '../refused.ts';

const NOT_JSON = 'The body is not valid JSON, or has a field that names a prototype.';

/**
 * On its own, Fastify's parser would store a replacement mark for each byte that is not UTF-8, and
 * refuse the empty body that many clients label as JSON on a call that needs none.
 */
export function readJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');

  app.removeAllContentTypeParsers();
  app.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    (request, body, done) => {
      if (body.length === 0) return done(null, undefined);
      if (!isUtf8(body)) {
        return done(Refused.as('not_json', 'The body is not in UTF-8.', 'invalid'));
      }

      void parse(request, body.toString(), (error, json) =>
        done(error && Refused.as('not_json', NOT_JSON, 'invalid'), json),
      );
    },
  );
}
