import type { Contender, Table } from './contender.ts';
import { Delivery } from './delivery.ts';
import type { Host } from './host.ts';
import { closeAllSockets } from './sockets.ts';
import { times } from './times.ts';

export interface Seated {
  table: Table;
  delivery: Delivery;
}

/** One contender's server, with tables of players connected to it. */
export interface LoadedServer {
  host: Host;
  tables: Seated[];
}

export async function withLoadedServer<T>(
  contender: Contender,
  tables: number,
  use: (loaded: LoadedServer) => Promise<T>,
): Promise<T> {
  const host = await contender.start();
  try {
    return await use({ host, tables: await seatTables(contender, host, tables) });
  } finally {
    await host.stop();
    closeAllSockets();
  }
}

function seatTables(contender: Contender, host: Host, tables: number): Promise<Seated[]> {
  return times(tables, async () => {
    const delivery = new Delivery();
    return { table: await contender.seat(host.url, delivery), delivery };
  });
}
