/** docs/reference/limits.md lists these for hosts. */
export const AYM_LIMITS = {
  /** Points paid for one stat or ability. */
  pointsInStat: 500_000,
  /** Dice that one ability or condition adds to a pool. */
  addedDice: 1_000,
  /** Dice that everybody rolls for initiative at once. */
  initiativeDice: 1_000_000,
  /** Abilities, skills or items on one sheet. */
  sheetEntries: 50,
  /** Fighters in a tournament. */
  entrants: 32,
} as const;
