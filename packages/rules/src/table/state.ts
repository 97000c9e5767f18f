import type { Id, Salt } from '@roundkeeper/protocol';
import type { Command, Ruling } from '../game/game.ts';

export interface Seat {
  id: Id;
  name: string;
  gm: boolean;
  /** Holds the keys, and cannot be removed. Where there is a GM, the host is one. */
  host: boolean;
  muted: boolean;
  /** Empty while nobody holds a token for the seat, as after an import. */
  tokenHash: string;
}

/** Somebody who says that a seat is theirs, waiting for approval. */
interface Return {
  id: Id;
  seat: Id;
  tokenHash: string;
}

export interface Seed {
  index: number;
  hash: string;
  /** The hash of the seed that takes over, published before anybody can salt it. */
  next: string;
  /** How many rolls earlier seeds drew. */
  first: number;
  salts: Salt[];
  saltedBy: Id[];
}

/** A ruling that waits for the table or, where there is a GM, for a GM alone. */
export interface Vote extends Omit<Ruling, 'askable'> {
  id: Id;
  proposer: Id;
  command: Command;
  voters: Id[];
  ballots: Record<Id, boolean | number>;
  /** What was agreed, while it waits for play to go on: yes, or the amount. */
  carried?: true | number;
}

export interface Handout {
  id: Id;
  /** The row that announced it. */
  key: string;
  title: string;
  text: string;
  picture?: Id | undefined;
  to: 'all' | Id[];
}

export interface Settings {
  name: string;
  /** Rule 0: whatever the table has agreed that no switch covers. */
  note: string;
  timed: boolean;
  physicalDice: boolean;
  spectatorChat: boolean;
  locked: boolean;
}

/** Any pause stops the clocks. That of an undo ends with the next move; the others block moves. */
export type Pause = 'break' | 'safety' | 'rewind';

/** Prose that was taken out. The rules copy it about, so it is known by its words, not its row. */
export interface Elision {
  /** The game's `prose`. */
  fields: string[];
  words: string[];
  /** The last row that can hold a copy. Whoever writes the same words later is left alone. */
  upTo: number;
}

/** The part of a session that is never rewound. */
export interface Table {
  settings: Settings;
  /** Opened by "Try a fight" and joined by nobody else, and so deleted if it is left alone. */
  trial: boolean;
  /** Its player has put work of their own into the trial. */
  worthKeeping?: true;
  hasGm: boolean;
  seats: Record<Id, Seat>;
  returns: Record<Id, Return>;
  /** The numbers in the newest ids, which are never used again. */
  numbered: { seats: number; characters: number };
  /** The generation of each invite, which changes when it is replaced. */
  invites: { player: number; spectator: number };
  seeds: { open: Seed; secret: Seed };
  /** The last restore from a backup. It is settled once the host has kept or renewed the links. */
  restore?: { id: Id; settled: boolean };
  paused: Pause | null;
  /** How many undos and redos the public has seen. */
  rewinds: number;
  votes: Record<Id, Vote>;
  notes: string;
  handouts: Record<Id, Handout>;
  shelf: Record<Id, object>;
  /** Rows whose message was taken out, by key. */
  removedRows: string[];
  removedPictures: Id[];
  /** Those that not everybody was shown. They are in no view. */
  removedSecretPictures?: Id[];
  /** In no view either. */
  elisions?: Elision[];
}

const NO_SEED: Seed = { index: 0, hash: '', next: '', first: 0, salts: [], saltedBy: [] };

/** The table before a session's first row. */
export const EMPTY_TABLE: Table = {
  settings: {
    name: '',
    note: '',
    timed: true,
    physicalDice: false,
    spectatorChat: true,
    locked: false,
  },
  trial: false,
  hasGm: false,
  seats: {},
  returns: {},
  numbered: { seats: 0, characters: 0 },
  invites: { player: 0, spectator: 0 },
  seeds: { open: NO_SEED, secret: NO_SEED },
  paused: null,
  rewinds: 0,
  votes: {},
  notes: '',
  handouts: {},
  shelf: {},
  removedRows: [],
  removedPictures: [],
};

export function nextSeatId({ numbered }: Table): Id {
  return `s${numbered.seats + 1}`;
}

export function holdsKeys(seat: Pick<Seat, 'gm' | 'host'>): boolean {
  return seat.gm || seat.host;
}

/** `'gm'`, `'public'`, or the id of a player's seat. */
export type Audience = string;

/** Who may see something, besides the GM: everybody, every seat but no spectator, or some seats. */
export type SeenBy = 'all' | 'seats' | Id[];

export function audienceOf(seat: Pick<Seat, 'id' | 'gm'> | undefined): Audience {
  if (seat === undefined) return 'public';
  return seat.gm ? 'gm' : seat.id;
}

export function maySee(audience: Audience, seenBy: SeenBy): boolean {
  if (seenBy === 'all' || audience === 'gm') return true;
  return seenBy === 'seats' ? audience !== 'public' : seenBy.includes(audience);
}
