import { describeSession, issueGmLink, renewSession } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { Store, StoredSession } from '../store/index.ts';
import { linkTo } from './addresses.ts';
import { causeOf, Fault } from './fault.ts';
import { nameOf, requireExisting, withStore } from './storage.ts';
import { counted, printable } from './output.ts';

const HEADINGS = ['ID', 'GAME', 'LAST PLAYED (UTC)', 'ACTIONS', 'NAME'];

async function cellsOf(store: Store, session: StoredSession): Promise<string[]> {
  const { id, game, played, head } = session;
  const name = await describeSession(store, id).then(
    ({ name }) => name,
    (error) => `(${causeOf(error)})`,
  );
  const when = new Date(played).toISOString().slice(0, 16).replace('T', ' ');
  return [id, game, when, String(head), printable(name)];
}

function tabulate(rows: string[][]): string {
  const widths = HEADINGS.slice(0, -1).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number) => cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

export function listSessions(settings: Settings): Promise<void> {
  requireExisting(settings);

  return withStore(settings, async (store) => {
    const rows = [HEADINGS];
    for (const session of await store.sessions()) rows.push(await cellsOf(store, session));

    if (rows.length === 1) return console.log(`There are no sessions in ${nameOf(settings)}.`);
    console.log(`${tabulate(rows)}\n\nFor a new GM link: roundkeeper sessions link <ID>`);
  });
}

function withSession(
  settings: Settings,
  id: string,
  use: (store: Store) => Promise<void>,
): Promise<void> {
  requireExisting(settings);

  return withStore(settings, async (store) => {
    if (await store.session(id)) return use(store);
    throw new Fault(`There is no session ${id} in ${nameOf(settings)}.`);
  });
}

/** It reads none of the log, and so works on a session that is too damaged to open. */
export function deleteSession(settings: Settings, id: string): Promise<void> {
  return withSession(settings, id, async (store) => {
    await store.deleteSession(id);
    console.log(`Deleted session ${id}, with all its data.`);
  });
}

export function printGmLink(settings: Settings, id: string): Promise<void> {
  return withSession(settings, id, async (store) => {
    const path = await issueGmLink(store, id).catch((error) => {
      throw new Fault(`Cannot open session ${id}: ${causeOf(error)}`);
    });
    console.log(linkTo(settings, path));
    console.error('Whoever opens this link holds the keys. The old link no longer works.');
  });
}

/** A session that cannot be opened does not hold up the rest. */
async function renewEach(settings: Settings, store: Store, ids: string[]): Promise<void> {
  const failures: string[] = [];
  for (const id of ids) {
    try {
      const { name, path } = await renewSession(store, id);
      console.log(`${linkTo(settings, path)}  ${printable(name)}`);
    } catch (error) {
      failures.push(`${id} (${causeOf(error)})`);
    }
  }

  const renewed = ids.length - failures.length;
  console.error(`Renewed the links of ${counted(renewed, 'session')}.`);
  if (renewed > 0) {
    console.error('Give each new link to its host alone, who finds the new invites under Invite.');
    console.error('Players open the new invite, and choose their name.');
  }
  if (failures.length > 0) throw new Fault(`Not renewed: ${failures.join('; ')}.`);
}

/** Renews one session, or else all. */
export function renewSessions(settings: Settings, id: string | undefined): Promise<void> {
  if (id !== undefined)
    return withSession(settings, id, (store) => renewEach(settings, store, [id]));

  requireExisting(settings);
  return withStore(settings, async (store) => {
    const ids = (await store.sessions()).map((session) => session.id);
    await renewEach(settings, store, ids);
  });
}
