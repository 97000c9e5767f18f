import type { SessionApi } from '@roundkeeper/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { importFile, thisReleaseExport, withCampaigns } from '../contenders/campaigns.ts';
import { thisRelease } from '../contenders/index.ts';
import { CAMPAIGNING } from '../features/campaigning.ts';
import { FIGHTING } from '../features/fighting.ts';
import { PREPARING } from '../features/preparing.ts';
import { ROLLING } from '../features/rolling.ts';
import { STAGING } from '../features/staging.ts';
import { TestBed } from '../features/test-bed.ts';
import { requireFlushed, type Disk } from '../load/disk.ts';
import { median } from '../load/times.ts';
import { UNDER_HEAVY_WORK, type Figures, type Measure } from './measure.ts';
import { IN_VAIN } from './record.ts';

const WARMING_MS = 1_000;
const IDLE_MS = 3_000;

/** What one table can ask of the server, apart from its long log. Each is run at ten times its usual size. */
const HEAVY = [...FIGHTING, ...ROLLING, ...PREPARING, ...CAMPAIGNING, ...STAGING].filter(
  ({ via }) => via === 'socket' || via === 'HTTP',
);
const SCALE = 10;

/** Gives every wait of the neighbouring table while the work went on. */
type During = (work: () => Promise<unknown>) => Promise<number[]>;

interface Scene {
  bed: TestBed;
  during: During;
  /** The work on a log of 100,000 rows, by name. */
  onLongLog: [string, () => Promise<unknown>][];
}

async function besideNeighbour(
  disk: Disk,
  use: (scene: Scene) => Promise<Figures>,
): Promise<Figures> {
  const file = await thisReleaseExport();

  return withCampaigns(async (host, { long }) => {
    host.useDisk(disk);
    const bed = new TestBed(host);
    const during: During = async (work) => {
      await bed.waits();
      await work();
      return bed.waits();
    };

    try {
      await during(() => sleep(WARMING_MS));
      const onLongLog = Object.entries({
        search: () => long.feed(IN_VAIN),
        export: () => discardExport(long),
        import: () => importFile(host, file),
      });
      return await use({ bed, during, onLongLog });
    } finally {
      await bed.close();
    }
  });
}

/** Holding it would busy the driver, whose core the neighbour shares. */
async function discardExport(gm: SessionApi): Promise<void> {
  await (await gm.fetch('/export')).body?.pipeTo(new WritableStream());
}

export const loneTable: Measure = {
  id: 'lone-table',
  title: UNDER_HEAVY_WORK,
  columns: {
    idle: 'A lone table’s p50 on the slow disk, ms',
    import: 'A lone table’s p50 beside an import, ms',
    export: 'A lone table’s p50 beside an export, ms',
    search: 'A lone table’s p50 beside a search, ms',
  },
  contenders: [thisRelease],

  run: () =>
    besideNeighbour('slow', async ({ during, onLongLog }) => {
      const idle = await during(() => sleep(WARMING_MS));
      requireFlushed('slow', Math.min(...idle));

      const figures: Figures = { idle: median(idle) };
      for (const [name, work] of onLongLog) figures[name] = median(await during(work));
      return figures;
    }),
};

export const stalls: Measure = {
  id: 'stalls',
  title: UNDER_HEAVY_WORK,
  columns: {
    idle: 'A table’s longest wait on an idle server, ms',
    longLog: 'While another imports, exports or searches, ms',
    commands: 'While another sends its largest commands, ms',
  },
  contenders: [thisRelease],

  run: () =>
    besideNeighbour('fast', async ({ bed, during, onLongLog }) => {
      async function worstOf(works: Scene['onLongLog']): Promise<number> {
        let worst = { name: '', ms: 0 };
        for (const [name, work] of works) {
          const ms = Math.max(...(await during(work)));
          if (ms > worst.ms) worst = { name, ms };
        }
        console.error(`  The longest wait, ${worst.ms.toFixed(0)} ms: ${worst.name}`);
        return worst.ms;
      }

      const idle = Math.max(...(await during(() => sleep(IDLE_MS))));
      const longLog = await worstOf(onLongLog);
      // Setting a feature up is a table's work too, so it counts.
      const commands = await worstOf(
        HEAVY.map(({ title, usual: [size], prepare }) => [
          title,
          async () => (await prepare(bed, size * SCALE))(0),
        ]),
      );
      return { idle, longLog, commands, longest: Math.max(longLog, commands) };
    }),
};
