/*
 * Safari erases a site's storage after a week away, but not the cookies that its server has set. So
 * each seat's token is also kept, encrypted, in a cookie that only these routes receive or read.
 */
import cookies, { type CookieSerializeOptions } from '@fastify/cookie';
import { recoveredSeat, type RecoveredSeat } from '@roundkeeper/protocol';
import { namedSeats } from '@roundkeeper/rules/table';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { Refused } from '../refused.ts';
import { hashToken, seatOf, type LiveSession } from '../sessions/index.ts';
import { UnreadableRow } from '../store/index.ts';
import { callerOf, sessionParams as params, tokenOf } from './caller.ts';
import { OPEN_TO_ALL, type Routes } from './routes.ts';

const PATH = '/api/recovery';
/** Together they stay under 4 kB, which every browser and proxy takes in one header. */
const MOST_COOKIES = 30;
/** The longest that a browser allows. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

const NAME = /^rk\.(\w+)\.[\w-]+$/;
const VALUE = /^(\d{1,15})\.([\w-]+)$/;

interface SeatCookie {
  name: string;
  session: string;
  visitedAt: number;
  encrypted: string;
}

/** Named for its token and not its seat, so that clearing an ended one cannot clear its successor. */
function nameOf(session: string, token: string): string {
  return `rk.${encodeURIComponent(session)}.${hashToken(token).slice(0, 8)}`;
}

function attributesFor({ headers }: FastifyRequest): CookieSerializeOptions {
  // A browser drops a Secure cookie that comes over plain HTTP, as on a LAN.
  const secure = headers['x-forwarded-proto'] === 'https' || headers.origin?.startsWith('https:');
  return { path: PATH, httpOnly: true, sameSite: 'strict', secure };
}

/** The last visited first. Cookies ignore ports, so some may be another server's on this host. */
function seatCookiesOf(request: FastifyRequest): SeatCookie[] {
  const found = Object.entries(request.cookies).flatMap(([name, value = '']) => {
    const [, session] = NAME.exec(name) ?? [];
    const [, time, encrypted] = VALUE.exec(value) ?? [];
    return session && encrypted ? { name, session, visitedAt: Number(time), encrypted } : [];
  });
  return found.sort((a, b) => b.visitedAt - a.visitedAt);
}

/** Nothing, once the seat has been removed or given a new token. */
function seatIn(session: LiveSession, cookie: SeatCookie): RecoveredSeat | undefined {
  const token = session.keys.decrypt(cookie.encrypted);
  const id = token && session.recognise(token)?.seat;
  const seat = id && namedSeats(session.table.seats)[id];
  if (!seat) return undefined;

  return {
    session: session.record.id,
    seat: seat.id,
    token,
    game: session.record.game,
    title: session.table.settings.name,
    name: seat.name,
    visitedAt: cookie.visitedAt,
  };
}

/** One session that is gone or damaged does not hold back the others. An outage is worth a retry. */
function skipIfLasting(error: unknown): undefined {
  const isGone = error instanceof Refused && error.problem.code !== 'unavailable';
  if (isGone || error instanceof UnreadableRow) return undefined;
  throw error;
}

export const recoveryRoutes: Routes = async (app, { sessions }) => {
  await app.register(cookies);

  app.get(
    PATH,
    {
      schema: {
        ...OPEN_TO_ALL,
        summary: 'The seats that this browser’s cookies give back',
        response: { 200: z.array(recoveredSeat) },
      },
    },
    async (request) => {
      const seats: RecoveredSeat[] = [];
      for (const cookie of seatCookiesOf(request).slice(0, MOST_COOKIES)) {
        const session = await sessions.open(cookie.session).catch(skipIfLasting);
        const seat = session && seatIn(session, cookie);
        if (seat) seats.push(seat);
      }
      return seats;
    },
  );

  app.put(
    `${PATH}/:id`,
    {
      schema: {
        summary: 'Set or renew the cookie that recovers the bearer’s seat',
        params,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      const { session, bearer } = await callerOf(sessions, request);
      seatOf(bearer);

      const { id } = session.record;
      const token = tokenOf(request);
      const name = nameOf(id, token);
      const attributes = attributesFor(request);

      const others = seatCookiesOf(request).filter((cookie) => cookie.name !== name);
      const kept = others
        .filter((cookie) => cookie.session !== id || seatIn(session, cookie))
        .slice(0, MOST_COOKIES - 1);
      for (const cookie of others) {
        if (!kept.includes(cookie)) reply.clearCookie(cookie.name, attributes);
      }

      const value = `${Date.now()}.${session.keys.encrypt(token)}`;
      reply.setCookie(name, value, { ...attributes, maxAge: LIFETIME_SECONDS });
      return reply.code(204).send();
    },
  );

  app.delete(
    `${PATH}/:id`,
    {
      schema: {
        summary: 'Clear the cookie of a token, even one that has ended',
        params,
        response: { 204: z.undefined() },
      },
    },
    async (request, reply) => {
      reply.clearCookie(nameOf(request.params.id, tokenOf(request)), attributesFor(request));
      return reply.code(204).send();
    },
  );
};
