import type { Contender } from '../load/contender.ts';

/** What one run of a measure found, by the name of each figure. */
export type Figures = Record<string, number>;

export interface Measure {
  id: string;
  title: string;
  /** The heading of each figure's column. */
  columns: Record<string, string>;
  contenders: Contender[];
  /** `brief` is set under `--check`, which has ten minutes for everything. */
  run(contender: Contender, brief: boolean): Promise<Figures>;
}
