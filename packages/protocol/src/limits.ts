/** Every stated limit on what a caller may send. docs/limits.md lists them for hosts. */
export const LIMITS = {
  /** Characters of text. */
  name: 80,
  line: 200,
  message: 2_000,
  document: 20_000,
  commandId: 64,

  /** Things in one session. */
  seats: 32,
  characters: 250,
  openVotes: 20,
  waitingReturns: 10,
  handouts: 100,
  shelfItems: 1_000,

  /** Dice that a person may type in for one command. */
  typedDice: 100,

  feedPage: 500,
} as const;
