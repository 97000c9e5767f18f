import {
  colyseusDurable,
  colyseusInMemory,
  firstRelease,
  floor,
  roundkeeper,
  roundkeeperOnPostgres,
  sameGame,
  sameGameOnPostgres,
  thisRelease,
} from '../contenders/index.ts';
import type { Contender } from '../load/contender.ts';
import { DISKS, FLUSH_MS, type Disk } from '../load/disk.ts';
import { median } from '../load/times.ts';
import { crowd, throng } from '../measures/crowds.ts';
import { longLog } from '../measures/long-log.ts';
import type { Measure } from '../measures/measure.ts';
import { loneTable, stalls } from '../measures/neighbours.ts';
import { link, taps } from '../measures/page.ts';
import { record } from '../measures/record.ts';
import { storage } from '../measures/storage.ts';
import { tables } from '../measures/tables.ts';
import type { Readings } from './readings.ts';

/** Where a figure comes from. */
type Source = [measure: Measure, contender: Contender, figure: string];

export interface Goal {
  number: number;
  title: string;
  figure: Source;
  /** Without it, the bound is on the figure itself. */
  dividedBy?: Source;
  bound: { atLeast: number } | { atMost: number };
  /** A figure of at most so many milliseconds meets the goal, whatever the ratio. */
  orMs?: number;
}

type Terms = Pick<Goal, 'figure' | 'dividedBy'>;

function ratio(measure: Measure, figure: string, ours: Contender, other: Contender): Terms {
  return { figure: [measure, ours, figure], dividedBy: [measure, other, figure] };
}

function onEachDisk(contenders: Contender[], goal: (ours: Contender, disk: Disk) => Goal): Goal[] {
  return contenders.flatMap((ours) => DISKS.map((disk) => goal(ours, disk)));
}

function capacity(number: number, contenders: Contender[], atLeast: number): Goal[] {
  return onEachDisk(contenders, (ours, disk) => ({
    number,
    title: `Capacity ÷ Colyseus’s: ${ours.name}, ${disk} disk`,
    ...ratio(tables, `${disk}.rate`, ours, colyseusDurable),
    bound: { atLeast },
  }));
}

/** A figure's heading without its unit, which a ratio does not have. */
function nameOf({ columns }: Measure, figure: string): string {
  return (columns[figure] ?? figure).replace(/, ms$/, '');
}

function sinceFirstRelease(number: number, measure: Measure, figure: string, atMost: number): Goal {
  return {
    number,
    title: `${nameOf(measure, figure)} ÷ ${firstRelease.name}’s`,
    ...ratio(measure, figure, thisRelease, firstRelease),
    bound: { atMost },
  };
}

function alone(number: number, measure: Measure, figure: string, atMost: number): Goal {
  return {
    number,
    title: measure.columns[figure] ?? figure,
    figure: [measure, thisRelease, figure],
    bound: { atMost },
  };
}

const OVERLORD = [roundkeeper, roundkeeperOnPostgres];

export const GOALS: Goal[] = [
  ...capacity(1, [sameGame, sameGameOnPostgres], 2),
  ...capacity(2, OVERLORD, 1.5),
  ...onEachDisk(OVERLORD, (ours, disk) => ({
    number: 3,
    title: `p99 ÷ Colyseus’s: ${ours.name}, ${disk} disk`,
    ...ratio(tables, `${disk}.p99`, ours, colyseusDurable),
    bound: { atMost: 0.5 },
    ...(disk === 'slow' && { orMs: 2 * FLUSH_MS }),
  })),
  ...['import', 'export', 'search'].map((work) => alone(4, loneTable, work, 1.5 * FLUSH_MS + 3)),
  ...OVERLORD.map((ours) => ({
    number: 5,
    title: `Memory ÷ Colyseus’s: ${ours.name}`,
    ...ratio(tables, 'memory', ours, colyseusDurable),
    bound: { atMost: 0.75 },
  })),
  {
    number: 6,
    title: 'CPU with 1,000 watching ÷ the floor’s',
    ...ratio(crowd, 'cpu', roundkeeper, floor),
    bound: { atMost: 1.25 },
  },
  {
    number: 6,
    title: 'Players’ p99 with 5,000 watching ÷ Colyseus’s',
    ...ratio(throng, 'p99', roundkeeper, colyseusInMemory),
    bound: { atMost: 0.1 },
  },
  sinceFirstRelease(7, storage, 'stored', 0.5),
  sinceFirstRelease(7, storage, 'written', 0.25),
  ...['first', 'later', 'crowded'].map((tap) => sinceFirstRelease(8, taps, tap, 0.5)),
  sinceFirstRelease(9, link, 'move', 0.5),
  alone(9, link, 'script', 130),
  ...['import', 'verify', 'search'].map((job) => sinceFirstRelease(10, record, job, 0.25)),
  {
    number: 11,
    title: 'Longest wait beside heavy work ÷ when idle',
    figure: [stalls, thisRelease, 'longest'],
    dividedBy: [stalls, thisRelease, 'idle'],
    bound: { atMost: 2 },
    orMs: 25,
  },
  ...Object.keys(longLog.columns).map((job): Goal => ({
    number: 12,
    title: `${nameOf(longLog, job)} ÷ at 1,000`,
    figure: [longLog, thisRelease, job],
    dividedBy: [longLog, thisRelease, `${job}.short`],
    bound: { atMost: 2 },
  })),
];

export interface Verdict {
  /** From the medians. NaN if it was not measured. */
  value: number;
  /** From each round alone. */
  rounds: number[];
  isMet: boolean;
}

export function judge({ figure, dividedBy, bound, orMs = 0 }: Goal, readings: Readings): Verdict {
  const read = (source: Source, round?: number): number =>
    median(readings.values(...source, round));
  const valueIn = (round?: number): number =>
    read(figure, round) / (dividedBy ? read(dividedBy, round) : 1);

  const value = valueIn();
  const isInBound = 'atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost;
  return {
    value,
    rounds: readings
      .rounds()
      .map(valueIn)
      .filter((one) => !Number.isNaN(one)),
    isMet: isInBound || read(figure) <= orMs,
  };
}
