export const D20 = 20;
export const MOST_DOOM = 7;
export const TRAINING_CAP = 5;
/** The largest DC or modifier that can be typed in. */
export const HIGHEST_NUMBER = 99;

/** docs/reference/limits.md lists these for hosts. */
export const LD50_LIMITS = {
  /** Heroes in a party, aspects of one, circumstances on a roll, rows of a table, pairs trained. */
  partyHeroes: 12,
  aspects: 30,
  circumstances: 10,
  tableEntries: 100,
  trainedPairs: 400,
  /** The prompt table alone can be longer than the others. */
  prompts: 500,
} as const;
