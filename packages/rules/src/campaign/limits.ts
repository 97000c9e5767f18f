/** docs/reference/limits.md lists these for hosts. */
export const CAMPAIGN_LIMITS = {
  /** Kinds of item in one reward, and how many there are of each. */
  rewardItems: 50,
  itemCount: 1_000_000,
  /** All the coins of one table. */
  coins: 1_000_000_000_000,
  /** The stacks of the stash and of all characters together. */
  stacks: 1_000,
} as const;
