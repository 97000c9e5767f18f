import { median } from '../load/times.ts';

/** Megabytes. Resident memory also shows what leaks outside JavaScript, but it wanders more. */
export interface Memory {
  held: number;
  resident: number;
}

/** An idle session stays loaded for two minutes, so the server fills for at least that long. */
export const WARM_MINUTES = 4;
export const FEWEST_MINUTES = WARM_MINUTES + 6;

const MOST_GROWTH: Memory = { held: 0.05, resident: 0.15 };

export interface Trend {
  kind: keyof Memory;
  early: number;
  late: number;
  isFlat: boolean;
}

/** Compares the first third of the warm minutes with the last. Null if there are too few. */
export function trendsOf(minutes: Memory[]): Trend[] | null {
  if (minutes.length < FEWEST_MINUTES) return null;
  const warm = minutes.slice(WARM_MINUTES);
  const third = Math.floor(warm.length / 3);

  return (['held', 'resident'] as const).map((kind) => {
    const sizes = warm.map((minute) => minute[kind]);
    const early = median(sizes.slice(0, third));
    const late = median(sizes.slice(-third));
    return { kind, early, late, isFlat: late <= early * (1 + MOST_GROWTH[kind]) };
  });
}
