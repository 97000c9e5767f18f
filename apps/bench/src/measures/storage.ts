import { DatabaseSync } from '@photostructure/sqlite';
import { join } from 'node:path';
import { firstRelease, thisRelease } from '../contenders/index.ts';
import { drive } from '../load/drive.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { closeAllSockets } from '../load/sockets.ts';
import { SINCE_FIRST_RELEASE, type Measure } from './measure.ts';

const TABLES = 100;
/** That is 200 actions at each table, and so one snapshot. */
const LOAD = { rate: 2_000, seconds: 10 };

const BYTES_IN_USE = `
  select (page_count - freelist_count) * page_size as bytes
  from pragma_page_count, pragma_freelist_count, pragma_page_size`;

export const storage: Measure = {
  id: 'storage',
  title: SINCE_FIRST_RELEASE,
  columns: { stored: 'Bytes stored for an attack', written: 'Bytes written to disk for an attack' },
  contenders: [thisRelease, firstRelease],
  once: true,

  run: (contender) =>
    withLoadedServer(contender, TABLES, async (loaded) => {
      const { host, tables } = loaded;
      const before = { stored: bytesInUse(host.folder), written: host.bytesWritten() };
      await drive(loaded, LOAD);
      const actions = tables.reduce((sum, { delivery }) => sum + delivery.delivered, 0);

      // Whatever writing the store has put off is done as it closes, and counts too.
      closeAllSockets();
      await host.shutDown();
      return {
        stored: (bytesInUse(host.folder) - before.stored) / actions,
        written: (host.bytesWritten() - before.written) / actions,
      };
    }),
};

function bytesInUse(folder: string): number {
  const file = new DatabaseSync(join(folder, 'roundkeeper.db'), { readOnly: true });
  try {
    return file.prepare(BYTES_IN_USE).get().bytes;
  } finally {
    file.close();
  }
}
