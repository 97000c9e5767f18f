import {
  boardgame,
  colyseusDefault,
  colyseusDurable,
  colyseusEach,
  floor,
  OURS,
  roundkeeper,
} from '../contenders/index.ts';
import type { Contender } from '../load/contender.ts';
import { crowd, throng } from '../measures/crowds.ts';
import { longLog } from '../measures/long-log.ts';
import type { Measure } from '../measures/measure.ts';
import { page } from '../measures/page.ts';
import { latency, manyTables } from '../measures/tables.ts';
import type { Readings } from './readings.ts';

type Bound = { atLeast: number } | { atMost: number };

export interface Goal {
  number: number;
  title: string;
  measure: Measure;
  /** Ours first, then whoever it is compared with. */
  contenders: Contender[];
  bound: Bound;
  value(readings: Readings): number;
}

/** One of our figures as a multiple of a peer's. */
function against(
  [number, title, measure, figure]: [number, string, Measure, string],
  ours: Contender,
  peer: Contender,
  bound: Bound,
): Goal {
  return {
    number,
    title: `${title}: ${ours.name} ÷ ${peer.name}`,
    measure,
    contenders: [ours, peer],
    bound,
    value: (readings) =>
      readings.figure(measure, ours, figure) / readings.figure(measure, peer, figure),
  };
}

/** A figure of ours alone. */
function own(number: number, measure: Measure, figure: string, atMost: number): Goal {
  return {
    number,
    title: measure.columns[figure] ?? figure,
    measure,
    contenders: [roundkeeper],
    bound: { atMost },
    value: (readings) => readings.figure(measure, roundkeeper, figure),
  };
}

type Subject = Parameters<typeof against>[0];
const CAPACITY: Subject = [1, 'Capacity', manyTables, 'rate'];
const P99: Subject = [2, 'p99 at 2,000/s', latency, 'p99'];
const CROWD_CPU: Subject = [3, 'CPU with 1,000 watching', crowd, 'cpu'];
const PLAYERS_P99: Subject = [4, 'Players’ p99 with 5,000 watching', throng, 'p99'];
const BYTES: Subject = [5, 'Bytes per attack', latency, 'bytes'];
const MEMORY: Subject = [6, 'Memory for 1,000 tables', manyTables, 'memory'];

export const GOALS: Goal[] = [
  ...OURS.flatMap((ours) => [
    against(CAPACITY, ours, colyseusDurable, { atLeast: 2 }),
    against(CAPACITY, ours, boardgame, { atLeast: 2 }),
  ]),
  against(P99, roundkeeper, colyseusDurable, { atMost: 0.5 }),
  against(P99, roundkeeper, colyseusDefault, { atMost: 0.5 }),
  against(CROWD_CPU, roundkeeper, boardgame, { atMost: 0.5 }),
  against(CROWD_CPU, roundkeeper, colyseusEach, { atMost: 1 }),
  against(CROWD_CPU, roundkeeper, floor, { atMost: 1.25 }),
  against(PLAYERS_P99, roundkeeper, colyseusEach, { atMost: 0.5 }),
  against(BYTES, roundkeeper, boardgame, { atMost: 0.1 }),
  against(MEMORY, roundkeeper, colyseusDurable, { atMost: 1 }),
  ...['open', 'seek', 'feed', 'undo'].map((figure) => own(7, longLog, figure, 2)),
  own(8, page, 'script', 150),
  own(9, page, 'tap', 2),
];

export function isMet({ bound }: Goal, value: number): boolean {
  return 'atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost;
}
