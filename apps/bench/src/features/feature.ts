import { time } from '../load/stopwatch.ts';
import type { TestBed } from './test-bed.ts';

/** Does the thing once, and says how many milliseconds it took. It can be done again. */
export type Job = (run: number) => Promise<number>;

export interface Feature {
  title: string;
  via: 'page' | 'socket' | 'HTTP' | 'CLI';
  /** Its usual size, and what that counts. */
  usual: [number, string];
  /** Its job is no larger at a larger size. Otherwise the job grows in step. */
  flat?: true;
  /** The server remembers its work, so only the first run counts. */
  once?: true;
  /** It takes the server down, so a neighbour's wait would say nothing. */
  restarts?: true;
  prepare(bed: TestBed, size: number): Promise<Job>;
}

export function timed(work: (run: number) => unknown): Job {
  return (run) => time(() => work(run));
}
