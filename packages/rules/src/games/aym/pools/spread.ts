import { die, meanOf, repeated } from '../../../dice/distribution.ts';
import { LOWEST_COUNTING_FACE, SIDES } from './pool.ts';

export const MOST_EXACT_DICE = 200;

/** How a pool's score is distributed. Entry `i` of each list is about the score `lowest + i`. */
export interface Spread {
  lowest: number;
  chance: Float64Array;
  /** The chance of scoring more than that. */
  above: Float64Array;
  /** The mean amount by which the pool scores more than that. */
  excess: Float64Array;
}

const POOL_DIE = die(SIDES, (face) => (face < LOWEST_COUNTING_FACE ? 0 : face));
const MEAN = meanOf(POOL_DIE);
const VARIANCE = meanOf(POOL_DIE, (score) => (score - MEAN) ** 2);
const SKEWNESS = meanOf(POOL_DIE, (score) => (score - MEAN) ** 3) / VARIANCE ** 1.5;
const DEVIATIONS_KEPT = 6;

/** The same few pools meet again and again, so their spreads are kept. */
const spreads = new Map<number, Spread>();
const MOST_SPREADS_KEPT = 64;

export function spreadOf(dice: number): Spread {
  let spread = spreads.get(dice);
  if (!spread) {
    spread = dice > MOST_EXACT_DICE ? bellCurve(dice) : exactSpread(dice);
    if (spreads.size >= MOST_SPREADS_KEPT) spreads.clear();
    spreads.set(dice, spread);
  }
  return spread;
}

export function chanceAbove({ lowest, above }: Spread, total: number): number {
  return total < lowest ? 1 : (above[total - lowest] ?? 0);
}

export function meanExcess({ lowest, excess }: Spread, total: number): number {
  const shortfall = Math.max(0, lowest - total);
  return shortfall + (excess[total + shortfall - lowest] ?? 0);
}

function exactSpread(dice: number): Spread {
  return withTails(0, Float64Array.from(repeated(POOL_DIE, dice).chances));
}

/** The normal curve with Edgeworth's first correction. Its cost grows as the root of the dice. */
function bellCurve(dice: number): Spread {
  const deviation = Math.sqrt(dice * VARIANCE);
  const skewness = SKEWNESS / Math.sqrt(dice);
  const halfWidth = Math.ceil(DEVIATIONS_KEPT * deviation);

  const weights = new Float64Array(2 * halfWidth + 1).map((_, i) => {
    const z = (i - halfWidth) / deviation;
    return Math.exp((-z * z) / 2) * (1 + (skewness / 6) * z * (z * z - 3));
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  const chances = weights.map((weight) => weight / total);
  return withTails(Math.round(dice * MEAN) - halfWidth, chances);
}

/** Sums from the top, where the chances are smallest, so that long shots keep their digits. */
function withTails(lowest: number, chance: Float64Array): Spread {
  const above = new Float64Array(chance.length);
  const excess = new Float64Array(chance.length);
  let tail = 0;
  let tailExcess = 0;

  for (let i = chance.length - 1; i >= 0; i--) {
    tailExcess += tail;
    above[i] = tail;
    excess[i] = tailExcess;
    tail += chance[i] ?? 0;
  }
  return { lowest, chance, above, excess };
}
