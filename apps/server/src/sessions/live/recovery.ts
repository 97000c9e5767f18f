import { GAMES } from '@roundkeeper/rules/games';
import { openLog, SessionLog } from '../../log/index.ts';
import { NO_SESSION, Refused } from '../../refused.ts';
import type { Store } from '../../store/index.ts';
import { handOver, renewLinks } from '../writing/seating.ts';
import type { LiveSession } from './session.ts';
import { gameOf, Sessions } from './sessions.ts';

/** Reads the log alone, so it starts no clock and tells nobody at the table. */
export async function describeSession(
  store: Store,
  id: string,
  games = GAMES,
): Promise<{ name: string }> {
  const record = await store.session(id);
  if (!record) throw new Refused(NO_SESSION);

  const { session } = await openLog(new SessionLog(store, id, gameOf(record, games)));
  return { name: session.table.settings.name };
}

/** The path and fragment of a new link to the host's seat. The old link stops working. */
export async function newHostPath(session: LiveSession): Promise<string> {
  const host = Object.values(session.table.seats).find(({ host }) => host);
  const { token } = await handOver(session, undefined, host?.id ?? '');
  return `/s/${session.record.id}#${token}`;
}

/** For whoever has the data folder. It is safe while a server is running on it. */
export function issueGmLink(store: Store, id: string): Promise<string> {
  return withSession(store, id, newHostPath);
}

/** As `issueGmLink`, and every other seat's link and both invites stop working too. */
export function renewSession(store: Store, id: string): Promise<{ name: string; path: string }> {
  return withSession(store, id, async (session) => {
    const { token } = await renewLinks(session, undefined);
    return { name: session.table.settings.name, path: `/s/${id}#${token}` };
  });
}

async function withSession<Result>(
  store: Store,
  id: string,
  use: (session: LiveSession) => Promise<Result>,
): Promise<Result> {
  const sessions = new Sessions({ store, logger: console });
  try {
    return await use(await sessions.open(id));
  } finally {
    await sessions.drain();
  }
}
