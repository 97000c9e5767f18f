import type { SessionApi } from '@roundkeeper/client';
import type { Chapter } from '@roundkeeper/rules/record';
import { withCampaigns } from '../contenders/campaigns.ts';
import { thisRelease } from '../contenders/index.ts';
import type { Host } from '../load/host.ts';
import { time } from '../load/stopwatch.ts';
import { median } from '../load/times.ts';
import { UNDER_HEAVY_WORK, type Figures, type Measure } from './measure.ts';

const RESTARTS = 3;
const RUNS = 15;

const JOBS = {
  open: 'Opening',
  seek: 'Seeking in a replay',
  feed: 'Paging the feed',
  undo: 'Undoing',
};

export const longLog: Measure = {
  id: 'long-log',
  title: UNDER_HEAVY_WORK,
  columns: Object.fromEntries(
    Object.entries(JOBS).map(([job, title]) => [job, `${title} at 100,000 rows, ms`]),
  ),
  contenders: [thisRelease],

  run: () =>
    withCampaigns(async (host, { spare, short, long }) => {
      const figures: Figures = {};

      /** Takes turns between the two, so that warming up favours neither. */
      async function compare(job: string, runs: number, timed: Job): Promise<void> {
        const times: [number[], number[]] = [[], []];
        for (let run = 0; run < runs; run++) {
          times[0].push(await timed(short, run));
          times[1].push(await timed(long, run));
        }
        figures[`${job}.short`] = median(times[0]);
        figures[job] = median(times[1]);
      }

      await compare('open', RESTARTS, (gm) => openCold(host, spare, gm));
      await compare('seek', RUNS, async (gm, run) => {
        const moment = await fightAt(gm, run);
        return time(() => gm.json('/replay', { query: { moment } }));
      });
      await compare('feed', RUNS, async (gm, run) => {
        const before = await fightAt(gm, run);
        return time(() => gm.feed({ before, limit: 100 }));
      });
      await compare('undo', RUNS, (gm) => time(() => gm.send({ type: 'rewind.undo' })));
      return figures;
    }),
};

type Job = (gm: SessionApi, run: number) => Promise<number>;

/** The spare session pays for the first call to a new process. */
async function openCold(host: Host, spare: SessionApi, gm: SessionApi): Promise<number> {
  await host.restart();
  await spare.view();
  return time(() => gm.view());
}

/** The entry that began a fight, further into the log with each run. */
async function fightAt(gm: SessionApi, run: number): Promise<string | undefined> {
  const { chapters } = await gm.json<{ chapters: Chapter[] }>('/chapters');
  return chapters[1 + Math.floor(((chapters.length - 2) * run) / RUNS)]?.id;
}
