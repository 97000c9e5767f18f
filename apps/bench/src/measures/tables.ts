import { EVERYBODY, OURS } from '../contenders/index.ts';
import { capacityOf } from '../load/capacity.ts';
import { drive } from '../load/drive.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import type { Measure } from './measure.ts';

/** Longer than every contender's heartbeat, and than a table takes to reach a snapshot. */
const HOLD_SECONDS = 30;
const BRIEF_HOLD_SECONDS = 4;

const DRIVER = 'Driver busy %';

function capacity(tables: number): Measure {
  return {
    id: `capacity-${tables}`,
    title: `Capacity, ${tables.toLocaleString('en')} tables of 6`,
    columns: { rate: 'Actions/s', cpu: 'CPU µs/action', memory: 'Memory MB', driver: DRIVER },
    contenders: EVERYBODY,

    run: (contender, brief) =>
      withLoadedServer(contender, tables, async (loaded) => {
        await drive(loaded, { rate: 1_000, seconds: 3 });
        const memory = loaded.host.megabytes();

        // A short hold can only flatter, so Roundkeeper never gets one.
        const hold = brief && !OURS.includes(contender) ? BRIEF_HOLD_SECONDS : HOLD_SECONDS;
        const { rate, cpuMsPerAction, driverBusy } = await capacityOf(loaded, hold);
        return { rate, cpu: cpuMsPerAction * 1_000, memory, driver: driverBusy * 100 };
      }),
  };
}

export const manyTables = capacity(1_000);
export const fewTables = capacity(100);

export const latency: Measure = {
  id: 'latency',
  title: '2,000 actions a second, 100 tables of 6',
  columns: { p50: 'p50 ms', p99: 'p99 ms', cpu: 'CPU µs/action', bytes: 'Bytes/action/client' },
  contenders: EVERYBODY,

  run: (contender, brief) =>
    withLoadedServer(contender, 100, async (loaded) => {
      await drive(loaded, { rate: 500, seconds: 1 });
      await drive(loaded, { rate: 2_000, seconds: 4, hopelessMs: 2_000 });

      const seconds = brief ? 8 : HOLD_SECONDS;
      const run = await drive(loaded, { rate: 2_000, seconds, hopelessMs: 2_000 });
      const { p50, p99, cpuMsPerAction, bytesPerClient } = run;
      return { p50, p99, cpu: cpuMsPerAction * 1_000, bytes: bytesPerClient };
    }),
};
