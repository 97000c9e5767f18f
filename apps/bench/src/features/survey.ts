import { roundkeeper } from '../contenders/index.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { median } from '../load/times.ts';
import { printTable, rounded } from '../report/print.ts';
import { ARRIVING } from './arriving.ts';
import { CAMPAIGNING } from './campaigning.ts';
import type { Feature } from './feature.ts';
import { FIGHTING } from './fighting.ts';
import { PREPARING } from './preparing.ts';
import { RECORD } from './record.ts';
import { ROLLING } from './rolling.ts';
import { STAGING } from './staging.ts';
import { TestBed } from './test-bed.ts';

const FEATURES = [
  ...ARRIVING,
  ...FIGHTING,
  ...ROLLING,
  ...PREPARING,
  ...CAMPAIGNING,
  ...STAGING,
  ...RECORD,
];

const SCALE = 10;
/** A quick job is repeated, and its median taken. */
const MOST_RUNS = 5;
const ENOUGH_MS = 750;

/** Past these, a feature is marked. */
const GROWTH_OVER_JOB = 2;
const LONGEST_STALL_MS = 25;

const HEADINGS = ['Feature', 'Through', 'Usual size', 'ms', 'ms at 10×', 'Growth', 'Stall ms', ''];

interface Timing {
  ms: number;
  /** The longest that the neighbouring table waited for an answer meanwhile. */
  stall: number;
}

/** Times the features whose names match, at their usual size and at ten times that. */
export async function surveyFeatures(pattern: RegExp): Promise<boolean> {
  const features = FEATURES.filter((feature) => pattern.test(nameOf(feature)));
  if (features.length === 0) {
    console.error(['No feature matches. They are:', ...FEATURES.map(nameOf)].join('\n  '));
    return false;
  }

  const usual = await timeAll(features, 1);
  const large = await timeAll(features, SCALE);
  const rows = features.map((feature) => rowOf(feature, usual.get(feature), large.get(feature)));
  printTable('Every feature, beside a table at play', [HEADINGS, ...rows]);
  return usual.size + large.size === 2 * features.length;
}

function nameOf({ title, via }: Feature): string {
  return `${title} (${via})`;
}

/** Each size has a new server, so that neither is warmed by the other. What fails is left out. */
function timeAll(features: Feature[], scale: number): Promise<Map<Feature, Timing>> {
  return withLoadedServer(roundkeeper, 0, async ({ host }) => {
    const bed = new TestBed(host);
    const timings = new Map<Feature, Timing>();
    await bed.stall();

    for (const feature of features) {
      const [usual, unit] = feature.usual;
      const name = `${nameOf(feature)}, ${rounded(usual * scale)} ${unit}`;
      try {
        const timing = await timeOne(bed, feature, usual * scale).finally(() => bed.clear());
        timings.set(feature, timing);
        console.error(`${name}: ${rounded(timing.ms)} ms, stall ${rounded(timing.stall)} ms`);
      } catch (error) {
        console.error(`${name}: FAILED`, error);
      }
    }
    await bed.close();
    return timings;
  });
}

async function timeOne(bed: TestBed, feature: Feature, size: number): Promise<Timing> {
  const job = await feature.prepare(bed, size);
  await bed.stall();

  const runs: number[] = [];
  const start = performance.now();
  do runs.push(await job(runs.length));
  while (!feature.once && runs.length < MOST_RUNS && performance.now() - start < ENOUGH_MS);

  return { ms: median(runs), stall: feature.restarts ? 0 : await bed.stall() };
}

function rowOf(feature: Feature, usual?: Timing, large?: Timing): string[] {
  const [size, unit] = feature.usual;
  const named = [feature.title, feature.via, `${rounded(size)} ${unit}`];
  if (!usual || !large) return [...named, '', '', '', '', 'FAILED'];

  const growth = large.ms / usual.ms;
  const stall = Math.max(usual.stall, large.stall);
  const marks = [
    growth > (feature.flat ? 1 : SCALE) * GROWTH_OVER_JOB && 'outgrows its job',
    stall > LONGEST_STALL_MS && 'holds others up',
  ];
  return [
    ...named,
    rounded(usual.ms),
    rounded(large.ms),
    `${growth.toFixed(1)}×`,
    feature.restarts ? '' : stall.toFixed(0),
    marks.filter(Boolean).join(', '),
  ];
}
