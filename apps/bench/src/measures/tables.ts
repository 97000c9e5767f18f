import {
  colyseusDurable,
  roundkeeper,
  roundkeeperOnPostgres,
  sameGame,
  sameGameOnPostgres,
} from '../contenders/index.ts';
import { capacityOf } from '../load/capacity.ts';
import type { Contender } from '../load/contender.ts';
import { DISKS, requireFlushed, type Disk } from '../load/disk.ts';
import { drive, saturate, type Run } from '../load/drive.ts';
import { withLoadedServer, type LoadedServer } from '../load/loaded-server.ts';
import type { Figures, Measure, Settings } from './measure.ts';

const STEADY_RATE = 2_000;
const WARMING_SECONDS = 3;
const SATURATION_SECONDS = 2;
/** A server that is this far behind at the steady rate is not going to catch up. */
const HOPELESS_MS = 2_000;

/** Ours on either side of the peer, so that a slow spell of the machine is likely to fall on both. */
const CONTENDERS = [
  sameGame,
  roundkeeper,
  colyseusDurable,
  roundkeeperOnPostgres,
  sameGameOnPostgres,
];

type OnDisk = (loaded: LoadedServer, saturated: Run, hold: number) => Promise<Figures>;

/** Seats the tables once, and takes every disk's figures from that one server. */
function onEachDisk(measure: OnDisk): Measure['run'] {
  return (contender, { tables, hold, disks }: Settings) =>
    withLoadedServer(contender, tables, async (loaded) => {
      await drive(loaded, { rate: STEADY_RATE, seconds: WARMING_SECONDS });
      const figures: Figures = { memory: loaded.host.megabytes() };

      for (const disk of disks) {
        loaded.host.useDisk(disk);
        const { pool, run } = await saturateAtBest(contender, loaded, disk);
        const { quickest } = await drive(loaded, { rate: 100, seconds: 0.3 });
        requireFlushed(disk, quickest);
        figures.bytes = run.bytesPerClient;

        const found = { ...(pool && { pool }), ...(await measure(loaded, run, hold)) };
        for (const [name, value] of Object.entries(found)) figures[`${disk}.${name}`] = value;
      }
      return figures;
    });
}

/** Leaves a server that has a choice of pools on the one that carries the most. */
async function saturateAtBest(
  { pools }: Contender,
  loaded: LoadedServer,
  disk: Disk,
): Promise<{ pool?: number; run: Run }> {
  const tried: { pool: number; run: Run }[] = [];
  for (const pool of pools?.[disk] ?? []) {
    await usePool(loaded, pool);
    tried.push({ pool, run: await saturate(loaded, SATURATION_SECONDS) });
  }

  const [best] = tried.sort((a, b) => b.run.rate - a.run.rate);
  if (!best) return { run: await saturate(loaded, SATURATION_SECONDS) };
  await usePool(loaded, best.pool);
  return best;
}

/** New connections have yet to prepare their statements, which must not count against the pool. */
async function usePool(loaded: LoadedServer, pool: number): Promise<void> {
  await loaded.host.tell(String(pool));
  await saturate(loaded, 0.3);
}

function costOf({ rate, cpuMsPerAction, driverBusy }: Run): Figures {
  return { rate, cpu: cpuMsPerAction * 1_000, driver: driverBusy * 100 };
}

function columnsOf(onDisk: Record<string, string>): Record<string, string> {
  const columns = { ...onDisk, cpu: 'CPU µs/action', driver: 'driver busy %', pool: 'best pool' };
  const byDisk = DISKS.flatMap((disk) =>
    Object.entries(columns).map(([name, title]) => [
      `${disk}.${name}`,
      `On the ${disk} disk: ${title}`,
    ]),
  );
  return { ...Object.fromEntries(byDisk), memory: 'Memory, MB', bytes: 'Bytes/action/client' };
}

export const tables: Measure = {
  id: 'tables',
  title: 'Tables at play',
  columns: columnsOf({
    rate: 'capacity, actions/s',
    p50: 'p50 ms at 2,000/s',
    p99: 'p99 ms at 2,000/s',
  }),
  contenders: CONTENDERS,

  run: onEachDisk(async (loaded, saturated, hold) => {
    const steady = { rate: STEADY_RATE, seconds: hold / 2, hopelessMs: HOPELESS_MS };
    const { p50, p99 } = await drive(loaded, steady);
    return { p50, p99, ...costOf(await capacityOf(loaded, saturated, hold)) };
  }),
};

/** No goal needs it. It is the quick way to see what a change did to the cost of an action. */
export const saturation: Measure = {
  id: 'saturation',
  title: 'Tables, flat out',
  columns: columnsOf({ rate: 'actions/s', p99: 'p99 ms' }),
  contenders: CONTENDERS,

  run: onEachDisk(async (loaded, _, hold) => {
    const run = await saturate(loaded, hold);
    return { ...costOf(run), p99: run.p99 };
  }),
};
