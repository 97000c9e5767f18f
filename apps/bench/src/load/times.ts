const AT_ONCE = 25;

/** Runs `task` so many times, a few at once, as a crowd arriving would. */
export async function times<T>(count: number, task: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;

  const worker = async (): Promise<void> => {
    while (next < count) {
      const index = next++;
      results[index] = await task(index);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  return results;
}

export function percentile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

/** Takes so many timings, one after another. */
export async function medianOf(count: number, timing: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < count) values.push(await timing());
  return median(values);
}
