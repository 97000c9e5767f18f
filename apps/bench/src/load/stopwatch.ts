import { median } from './times.ts';

export async function time(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** The median milliseconds of several runs. */
export async function typical(runs: number, job: (run: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await time(() => job(run)));
  return median(times);
}
