import type { Contender } from '../load/contender.ts';
import type { Disk } from '../load/disk.ts';

/** The titles of tables that several measures share. */
export const SINCE_FIRST_RELEASE = 'Against the first release';
export const UNDER_HEAVY_WORK = 'Neighbours and long logs';

/** What one run of a measure found, by the name of each figure. */
export type Figures = Record<string, number>;

/** The same for every server of a run. */
export interface Settings {
  tables: number;
  /** Seconds that a rate has to hold. The other timed runs are shares of it. */
  hold: number;
  disks: readonly Disk[];
}

export interface Measure {
  id: string;
  title: string;
  /** The heading of each figure. */
  columns: Record<string, string>;
  contenders: Contender[];
  /** It counts and does not time, so one round is enough. */
  once?: true;
  run(contender: Contender, settings: Settings): Promise<Figures>;
}
