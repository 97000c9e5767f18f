import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { colyseusInMemory, floor, roundkeeper } from '../contenders/index.ts';
import { drive } from '../load/drive.ts';
import { withLoadedServer, type LoadedServer, type Seated } from '../load/loaded-server.ts';
import { times } from '../load/times.ts';
import type { Measure } from './measure.ts';

const LOWEST_PRIORITY = 19;

export const crowd: Measure = {
  id: 'crowd',
  title: 'Crowds',
  columns: { cpu: '1,000 watching: CPU ms/action', p99: '1,000 watching: p99 to the last, ms' },
  contenders: [roundkeeper, colyseusInMemory, floor],

  run: (contender, { hold }) =>
    withLoadedServer(contender, 1, async (loaded) => {
      const { table, delivery } = only(loaded);
      await times(1_000, () => contender.watch(loaded.host.url, table.door, delivery));

      await drive(loaded, { rate: 10, seconds: 2 });
      const { cpuMsPerAction, p99 } = await drive(loaded, { rate: 10, seconds: hold / 2 });
      return { cpu: cpuMsPerAction, p99 };
    }),
};

export const throng: Measure = {
  id: 'throng',
  title: 'Crowds',
  columns: { p50: '5,000 watching: players’ p50, ms', p99: '5,000 watching: players’ p99, ms' },
  contenders: [roundkeeper, colyseusInMemory],

  run: (contender, { hold }) =>
    withLoadedServer(contender, 1, async (loaded) => {
      const { table, delivery } = only(loaded);

      // In a process of its own that always gives way, or reading for it would delay the players.
      const words = [contender.name, loaded.host.url, table.door, '5000'];
      const watchers = fork(new URL('watchers.ts', import.meta.url), words);
      try {
        await once(watchers, 'message');
        setPriority(watchers.pid ?? NaN, LOWEST_PRIORITY);

        await drive(loaded, { rate: 5, seconds: 2 });
        const { p50, p99 } = await drive(loaded, { rate: 5, seconds: hold });

        watchers.send(delivery.delivered);
        await once(watchers, 'message', { signal: AbortSignal.timeout(10_000) });
        return { p50, p99 };
      } finally {
        watchers.kill();
      }
    }),
};

function only({ tables: [seated] }: LoadedServer): Seated {
  if (!seated) throw new Error('The server has no table');
  return seated;
}
