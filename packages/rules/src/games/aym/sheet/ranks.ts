import { figure } from '../wording.ts';

export const RANK_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Rank = (typeof RANK_NUMBERS)[number];

/** The top rank, whose abilities work once in a battle. */
export const FFU_TIER = 8;

interface RankRow {
  name: string;
  /** The band of costs that suits the rank. */
  least: number;
  most: number;
  /** Added to a dodge of such an ability. */
  dodge: number;
}

export const RANKS: Record<Rank, RankRow> = {
  1: { name: "Babby's First", least: 10, most: 50, dodge: 4 },
  2: { name: 'Casual', least: 0, most: 100, dodge: 3 },
  3: { name: 'Lower Mid-Tier', least: 100, most: 200, dodge: 2 },
  4: { name: 'Higher Mid-Tier', least: 200, most: 300, dodge: 1 },
  5: { name: 'Lower High-Tier', least: 300, most: 400, dodge: -1 },
  6: { name: 'Upper High-Tier', least: 500, most: 500, dodge: -2 },
  7: { name: 'PC Master Race', least: 0, most: 1_000, dodge: -3 },
  8: { name: 'FFU-Tier', least: 2_000, most: 5_000, dodge: -4 },
};

/** A rank's band in words: "10 to 50", "up to 100" or "500". */
export function costBand(of: Rank): string {
  const { least, most } = RANKS[of];
  if (least === most) return figure(most);
  return least === 0 ? `up to ${figure(most)}` : `${figure(least)} to ${figure(most)}`;
}
