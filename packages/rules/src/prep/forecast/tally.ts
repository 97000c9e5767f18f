import type { Outcome } from './simulation.ts';

/** A share from 0 to 1, and how far from it the truth may lie, 19 times in 20. */
export interface Estimate {
  chance: number;
  margin: number;
}

export interface Forecast {
  fights: number;
  win: Estimate;
  /** The share of fights that nobody won. */
  undecided: number;
  /** The middle length of a fight, and those that four fights in five lie between. */
  rounds: { low: number; usual: number; high: number };
  /** Bars of equal width, from the shortest fight on. */
  lengths: { from: number; to: number; won: number; other: number }[];
  /** For each entrant, the chance of being down at the end. */
  falls: Estimate[];
}

const Z_95 = 1.96;
const FEWEST_BARS = 6;
const MOST_BARS = 24;

/** By Wilson's interval, which stays honest when every fight so far has gone one way. */
export function estimate(hits: number, tries: number): Estimate {
  const chance = hits / tries;
  const weight = Z_95 ** 2 / tries;
  const centre = (chance + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * (chance * (1 - chance) + weight / 4)) / (1 + weight);
  return { chance, margin: reach + Math.abs(centre - chance) };
}

/** Sums up one fight or more, from the point of view of one side. */
export function tally(outcomes: Outcome[], side: string, entrants: number): Forecast {
  const fights = outcomes.length;
  const wonBy = (who: string | null) => outcomes.filter(({ winner }) => winner === who).length;

  const sorted = outcomes.map(({ rounds }) => rounds).sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.round(share * (fights - 1))] ?? 0;

  const falls = new Array<number>(entrants).fill(0);
  for (const { fallen } of outcomes) {
    for (const place of fallen) falls[place] = (falls[place] ?? 0) + 1;
  }

  return {
    fights,
    win: estimate(wonBy(side), fights),
    undecided: wonBy(null) / fights,
    rounds: { low: at(0.1), usual: at(0.5), high: at(0.9) },
    lengths: bars(outcomes, side, at(0), at(1)),
    falls: falls.map((times) => estimate(times, fights)),
  };
}

function bars(outcomes: Outcome[], side: string, shortest: number, longest: number) {
  const span = Math.max(longest - shortest + 1, FEWEST_BARS);
  const width = Math.ceil(span / MOST_BARS);
  const lengths = Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = shortest + index * width;
    return { from, to: from + width - 1, won: 0, other: 0 };
  });

  for (const { rounds, winner } of outcomes) {
    const bar = lengths[Math.floor((rounds - shortest) / width)];
    if (bar) bar[winner === side ? 'won' : 'other'] += 1;
  }
  return lengths;
}
