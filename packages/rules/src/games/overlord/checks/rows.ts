export const ROW_NAMES = ['low', 'mid', 'high'] as const;
export type RowName = (typeof ROW_NAMES)[number];

export interface DiceSet {
  count: number;
  sides: number;
  /** The sum is halved, rounding up. */
  halved?: boolean;
}

/** One row of the table of dice by level. */
export interface Row {
  levels: string;
  check: DiceSet;
  /** How far under the stat a roll must be for each degree of success. */
  margin: number;
  damage: DiceSet;
  divisor: number;
}

export const ROWS: Record<RowName, Row> = {
  low: {
    levels: '1–10',
    check: { count: 3, sides: 10 },
    margin: 2,
    damage: { count: 1, sides: 5 },
    divisor: 5,
  },
  mid: {
    levels: '11–29',
    check: { count: 1, sides: 100, halved: true },
    margin: 4,
    damage: { count: 1, sides: 10 },
    divisor: 10,
  },
  high: {
    levels: '30 and up',
    check: { count: 1, sides: 100 },
    margin: 10,
    damage: { count: 2, sides: 10 },
    divisor: 10,
  },
};

export function rowFor(level: number): RowName {
  if (level <= 10) return 'low';
  return level < 30 ? 'mid' : 'high';
}

/** What a set of dice counts as when its faces add up to `sum`. */
export function reading(dice: DiceSet, sum: number): number {
  return dice.halved ? Math.ceil(sum / 2) : sum;
}

export function notation({ count, sides, halved }: DiceSet): string {
  return `${count > 1 ? count : ''}d${sides}${halved ? ' ÷ 2' : ''}`;
}
