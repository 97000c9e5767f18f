import { PlayerConnection, SpectatorConnection, type Connection } from '@roundkeeper/client';
import type { SessionInfo } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { draftsOf } from '../app/known-seats.ts';
import { loadScreens } from '../games/registry.ts';
import { ResultFirst } from './result-first.ts';
import { Sender } from './sender.svelte.ts';
import { StoredOutbox } from './stored-outbox.svelte.ts';
import { Table } from './table.svelte.ts';

interface Connecting {
  connection: Connection<SessionView>;
  /** Comes once there is a view, and the game's screens to show it with. */
  table: Promise<Table>;
}

export function connect(info: SessionInfo, token: string): Connecting {
  const options = {
    url: location.origin,
    session: info.id,
    token,
    documents: 'on-demand',
  } as const;
  const player = info.access === 'seat' ? new PlayerConnection<SessionView>(options) : undefined;
  const connection = player ?? new SpectatorConnection<SessionView>(options);

  async function createTable(): Promise<Table> {
    const [screens] = await Promise.all([loadScreens(info.game), connection.ready()]);
    const { api, state } = connection;
    if (!state.view) throw new Error('The server sent no view.');

    const drafts = draftsOf({ session: info.id, seat: state.seat ?? '' });
    const resultFirst = new ResultFirst();
    const sender =
      player && new Sender(new StoredOutbox(player, drafts), () => resultFirst.catchingUp);
    sender?.outbox.resume();

    const table = new Table({ screens, api, connection, sender }, { ...state, view: state.view });
    connection.subscribe(({ view, ...rest }) => view && resultFirst.show(table, { view, ...rest }));
    connection.onEntries((entries, arrival) => table.announce(entries, arrival));
    return table;
  }

  return { connection, table: createTable() };
}
