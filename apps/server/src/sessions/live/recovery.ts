import type { Store } from '../../store/index.ts';
import { handOver, renewLinks } from '../writing/seating.ts';
import type { LiveSession } from './session.ts';
import { Sessions } from './sessions.ts';

/** For whoever has the data folder. These are safe while a server is running on it. */
export function describeSession(store: Store, id: string): Promise<{ name: string }> {
  return withSession(store, id, async ({ table }) => ({ name: table.settings.name }));
}

/** The path and fragment of a new link to the host's seat. The old link stops working. */
export function issueGmLink(store: Store, id: string): Promise<string> {
  return withSession(store, id, async (session) => {
    const host = Object.values(session.table.seats).find(({ host }) => host);
    const { token } = await handOver(session, undefined, host?.id ?? '');
    return `/s/${id}#${token}`;
  });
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
