import type { FastifyReply } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { Readable } from 'node:stream';
import { bytesOf, type Pieces, type Sessions } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { Tunnel } from '../tunnel/index.ts';
import type { Guards } from './guards.ts';

const LONG_JSON_BYTES = 250_000;

/** A group of routes, and what it is given. */
export type Routes = FastifyPluginAsyncZod<{
  sessions: Sessions;
  settings: Settings;
  guards: Guards;
  tunnel: Tunnel;
}>;

/** For the schema of a route that takes no token. */
export const OPEN_TO_ALL = { security: [] };

/** For an answer that may be too large to encode in one turn, and so comes encoded. */
export function sendJson(reply: FastifyReply, json: Pieces): FastifyReply {
  const buffers = bytesOf(json);
  const length = buffers.reduce((sum, buffer) => sum + buffer.length, 0);
  return reply
    .type('application/json; charset=utf-8')
    .header('content-length', length)
    .send(length < LONG_JSON_BYTES ? Buffer.concat(buffers) : Readable.from(buffers));
}
