import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { mayWatch, type Sessions, type Caller } from '../sessions/index.ts';

export const sessionParams = z.object({ id: z.string() });

export type SessionRequest = FastifyRequest<{ Params: { id: string } }>;

export function tokenOf(request: FastifyRequest): string {
  const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (token) return token;
  throw Refused.as(
    'token_missing',
    'This call needs the header "Authorization: Bearer <token>".',
    'unauthorized',
  );
}

/** The session of a request's path, up to date, and the seat or spectator who asks for it. */
export async function callerOf(sessions: Sessions, request: SessionRequest): Promise<Caller> {
  return mayWatch(await sessions.enter(request.params.id, tokenOf(request)));
}
