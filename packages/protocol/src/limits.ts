/** The limits on what a caller may send in any game. docs/reference/limits.md lists them. */
export const LIMITS = {
  /** Characters of text. */
  name: 80,
  line: 200,
  message: 2_000,
  document: 20_000,
  commandId: 64,
  /** A push subscription's endpoint, or a pasted webhook. */
  noticeAddress: 2_000,

  /** Things in one session. */
  seats: 32,
  characters: 250,
  charactersPerSeat: 12,
  openVotes: 20,
  waitingReturns: 10,
  /** Browsers that are called for one seat. */
  devicesPerSeat: 8,
  handouts: 100,
  pages: 2_000,
  pagesOfGm: 200,
  pagesPerSeat: 50,
  pins: 500,
  shelfItems: 1_000,
  scenes: 100,
  people: 200,

  /** Things in one scene. */
  scenePeople: 20,
  sceneHandouts: 20,

  /** Dice that a person may type in for one command. */
  typedDice: 100,

  /** One free roll: characters, dice, sides, levels of brackets, and explosions or rerolls in a row. */
  notation: 200,
  dice: 20_000,
  dieSides: 1_000_000,
  diceBrackets: 10,
  diceRepeats: 200,

  feedPage: 500,
  /** Words of one entry that are offered for taking out. */
  entryWords: 500,

  /** Bytes. */
  commandBytes: 1_000_000,
  pictureBytes: 2_000_000,
  /** A CSV or JSON file of foes and encounters. */
  bestiaryBytes: 5_000_000,
  /** An adventure's file, with its pictures. */
  adventureBytes: 20_000_000,
  /** All of one session's pictures, and all that lies on its shelf. */
  allPictureBytes: 128_000_000,
  shelfBytes: 4_000_000,
  /** One row or picture of an import. In format 1, an undo's row holds the whole game. */
  importPartBytes: 64_000_000,
  /** How far into an import its header may end. */
  importHeaderBytes: 64_000_000,
  /** A page of the feed ends early, with the entry that takes it past this. */
  feedPageBytes: 1_000_000,
  /** So does a page of a replay, with the frame that takes its frames past this. */
  replayPageBytes: 2_000_000,
  /** How far a socket may fall behind, besides its largest message, before it is dropped. */
  unreadBytes: 4_000_000,

  /** Levels of objects and lists in a command. */
  nesting: 16,
  /** The same in an import, where a command may lie deep inside an event. */
  importNesting: 48,
  /** Numbers, texts, lists and objects in one row of an import. */
  importPartValues: 1_000_000,
  /** Moments in one page of a replay. */
  replayPage: 500,
  /** The longer side of a picture, in pixels. */
  pictureSide: 8_192,
  pictures: 500,

  /** Open sockets, on each process. */
  socketsPerSeat: 16,
  socketsPerAddress: 500,
  spectators: 20_000,

  /** A seat's commands, and how many it may save up. */
  commandsPerSecond: 30,
  commandBurst: 300,
  /** Milliseconds of the server's work that a seat's commands may take, and may save up. */
  workPerSecond: 100,
  workBurst: 2_000,
  /** Past the storage cap: the largest command and free roll. */
  fullCommandBytes: 100_000,
  fullDice: 1_000,
  /** Past the storage cap: the bytes that a table may store, and each seat once those are spent. */
  fullTableBytesPerSecond: 5_000,
  fullTableBytes: 500_000,
  fullSeatBytesPerSecond: 500,
  fullSeatBytes: 20_000,
  /** From one address. */
  requestsPerMinute: 6_000,
  uploadsPerMinute: 120,
  newSessionsPerHour: 300,

  /** How long a "Try a fight" session is kept after its last move. */
  trialHours: 24,
} as const;
