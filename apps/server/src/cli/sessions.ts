import { describeSession, issueGmLink } from '../sessions/index.ts';
import type { Settings } from '../settings.ts';
import type { Store, StoredSession } from '../store/index.ts';
import { originOf } from './addresses.ts';
import { causeOf, Fault } from './fault.ts';
import { nameOf, requireExisting, withStore } from './storage.ts';
import { printable } from './words.ts';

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
    console.log((settings.publicUrl ?? originOf(settings.host, settings.port)) + path);
    console.error('Whoever opens this link holds the keys. The old link no longer works.');
  });
}
