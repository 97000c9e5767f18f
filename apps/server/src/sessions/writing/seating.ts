import type { CreatedSession, Id, Joining, Returning, Seated } from '@roundkeeper/protocol';
import { BAD_TOKEN, Refused } from '../../refused.ts';
import { recognise, type Bearer } from '../access/bearer.ts';
import { hashToken, randomToken } from '../access/keys.ts';
import { enact, type WritableSession } from './commands.ts';

/** The token comes from the request's secret id, so a retry finds it though it is not stored. */
export async function join(
  session: WritableSession,
  invited: Bearer,
  { name, id = randomToken() }: Joining,
): Promise<Seated> {
  const token = session.keys.token('join', id);
  await enact(session, invited, id, { type: 'seat.join', name, tokenHash: hashToken(token) });

  const seat = recognise(session.head.session.table, session.keys, token)?.seat;
  if (!seat) throw new Refused(BAD_TOKEN);
  return { seat, token };
}

/** The token opens the seat once whoever holds the keys has approved. */
export async function askToReturn(
  session: WritableSession,
  invited: Bearer,
  { seat, id = randomToken() }: Returning,
): Promise<Seated> {
  const token = session.keys.token('return', id);
  await enact(session, invited, id, { type: 'return.ask', seat, tokenHash: hashToken(token) });
  return { seat, token };
}

/** Takes back the request that this token came from. */
export async function withdrawReturn(session: WritableSession, token: string): Promise<void> {
  const command = { type: 'return.withdraw', tokenHash: hashToken(token) };
  await enact(session, undefined, randomToken(), command);
}

/** Gives a seat a new token, and ends its old one. With no bearer, the host's command line asks. */
export async function handOver(
  session: WritableSession,
  bearer: Bearer | undefined,
  seat: Id,
): Promise<Seated> {
  const token = randomToken();
  const command = { type: 'seat.rekey', seat, tokenHash: hashToken(token) };
  await enact(session, bearer, randomToken(), command);
  return { seat, token };
}

/** Ends both invites and every seat's token, and gives the host's seat a new one. */
export async function renewLinks(
  session: WritableSession,
  bearer: Bearer | undefined,
): Promise<CreatedSession> {
  const token = randomToken();
  await enact(session, bearer, randomToken(), { type: 'links.renew', tokenHash: hashToken(token) });

  const { table } = session.head.session;
  const seat = recognise(table, session.keys, token)?.seat;
  if (!seat) throw new Refused(BAD_TOKEN);
  return { id: session.record.id, seat, token, invites: session.keys.invites(table.invites) };
}
