import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Sessions } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { Guards } from './guards.ts';

/** A group of routes, and what it is given. */
export type Routes = FastifyPluginAsyncZod<{
  sessions: Sessions;
  settings: Settings;
  guards: Guards;
}>;

/** For the schema of a route that takes no token. */
export const OPEN_TO_ALL = { security: [] };
