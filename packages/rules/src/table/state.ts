import { id, name, picture, salt, stored, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { ofGame } from '../game/fields.ts';
import type { Command } from '../game/game.ts';
import { person, preparedScene } from './preparation.ts';

const seat = z.object({
  id,
  name,
  gm: z.boolean(),
  /** Holds the keys, and cannot be removed. Where there is a GM, the host is one. */
  host: z.boolean(),
  muted: z.boolean(),
  /** Empty while nobody holds a token for the seat, as after an import. */
  tokenHash: z.string(),
});
export type Seat = z.infer<typeof seat>;

const seed = z.object({
  index: z.int(),
  hash: z.string(),
  /** The hash of the seed that takes over, published before anybody can salt it. */
  next: z.string(),
  /** How many rolls earlier seeds drew. */
  first: z.int(),
  salts: z.array(salt),
  saltedBy: z.array(id),
});
export type Seed = z.infer<typeof seed>;

export const ballot = z.union([z.boolean(), z.int()]);

/** What a vote comes to. These are the rules' words, even where somebody is called "yes". */
export const VERDICTS = {
  table: { says: 'The table says', yes: 'The table says yes', no: 'The table says no' },
  gm: { says: 'The GM says', yes: 'The GM says yes', no: 'The GM says no' },
  withdrawn: 'Withdrawn.',
  waitIsOver: 'The wait is over.',
  tooLate: 'but too late:',
  heldUp: 'as soon as play can go on.',
};

const command: z.ZodType<Command> = z.looseObject({ type: z.string() });

/** A `Ruling` that waits for the table or, where there is a GM, for a GM alone. */
export const vote = z.object({
  id,
  question: stored.wording,
  detail: z.array(stored.wording).optional(),
  asShown: z.literal(true).optional(),
  amount: z
    .object({ field: z.string(), min: z.int(), max: z.int(), unit: z.string().optional() })
    .optional(),
  proposer: id,
  /** Those of the table's own that go to a vote hold no name, picture or document. */
  command: ofGame('command', command),
  voters: z.array(id),
  ballots: z.record(id, ballot),
  /** What was agreed, while it waits for play to go on: yes, or the amount. */
  carried: z.union([z.literal(true), z.int()]).optional(),
});
export type Vote = z.infer<typeof vote>;

/** Who may see something, besides the GM: everybody, every seat but no spectator, or some seats. */
export const seenBy = z.union([z.enum(['all', 'seats']), z.array(id)]);
export type SeenBy = z.infer<typeof seenBy>;

/** Who may read a page, besides the GM: everybody, or some seats. */
export const readers = z.union([z.literal('all'), z.array(id)]);

const giving = z.object({
  key: z.string(),
  to: readers,
  passages: z.array(z.string()),
  picture: picture.optional(),
});

export const page = z.object({
  id,
  title: stored.passage,
  text: stored.passage,
  picture: picture.optional(),
  kind: z.enum(['handout', 'backstory', 'recap']).optional(),
  /** The player who began it. A page of the GM's has none. */
  author: id.optional(),
  readers,
  /** The key of the row that saved it last. Old rows read as the latest words, and differ by this. */
  saved: z.string().optional(),
  /** What it held before other players cut into it. No view shows it. */
  uncut: stored.passage.optional(),
  /** Each time that it was handed out: the row, who got it, and what the feed's copy holds. */
  given: z.array(giving).optional(),
});
export type Page = z.infer<typeof page>;

/** A pinned line holds no words. It is narrated anew from this event of this row. */
export const pin = z.object({
  row: z.int().positive(),
  event: z.int().nonnegative(),
  seenBy,
  /** The ids of the passages that are left of a line which is nothing else. It goes with the last. */
  passages: z.array(z.string()).optional(),
});
export type Pin = z.infer<typeof pin>;

export const shelf = z.record(id, ofGame('prepared', z.custom<object>()));

const settings = z.object({
  name,
  /** Rule 0: whatever the table has agreed that no switch covers. */
  note: stored.passage,
  timed: z.boolean(),
  physicalDice: z.boolean(),
  spectatorChat: z.boolean(),
  locked: z.boolean(),
});
export type Settings = z.infer<typeof settings>;

/** Any pause stops the clocks. That of an undo ends with the next move; the others block moves. */
const pause = z.enum(['break', 'safety', 'rewind']);
export type Pause = z.infer<typeof pause>;

/** The part of a session that is never rewound. */
export const table = z.object({
  settings,
  /** Opened by "Try a fight" and joined by nobody else, and so deleted if it is left alone. */
  trial: z.boolean(),
  /** Its player has put work of their own into the trial. */
  worthKeeping: z.literal(true).optional(),
  hasGm: z.boolean(),
  seats: z.record(id, seat),
  /** People who say that a seat is theirs, waiting for approval. */
  returns: z.record(id, z.object({ id, seat: id, tokenHash: z.string() })),
  /** The numbers in the newest ids, which are never used again. */
  numbered: z.object({ seats: z.int(), characters: z.int() }),
  /** The generation of each invite, which changes when it is replaced. */
  invites: z.object({ player: z.int(), spectator: z.int() }),
  seeds: z.object({ open: seed, secret: seed }),
  /** The last restore from a backup. It is settled once the host has kept or renewed the links. */
  restore: z.object({ id, settled: z.boolean() }).optional(),
  paused: pause.nullable(),
  /** How many undos and redos the public has seen. */
  rewinds: z.int(),
  votes: z.record(id, vote),
  pages: z.record(id, page),
  pins: z.array(pin),
  /** How many have ended. */
  evenings: z.int().optional(),
  shelf,
  /** In the order in which they are to be shown. */
  scenes: z.array(preparedScene).optional(),
  people: z.record(id, person).optional(),
  /** Those that everybody was shown. */
  removedPictures: z.array(id),
  /** Given in place of names that were taken out. Old rows hold them, so none is given twice. */
  replacementNames: z.array(z.string()).optional(),
});
export type Table = z.infer<typeof table>;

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
  pages: {},
  pins: [],
  shelf: {},
  removedPictures: [],
};

export function nextSeatId({ numbered }: Table): Id {
  return `s${numbered.seats + 1}`;
}

/** `'gm'`, `'public'`, or the id of a player's seat. */
export type Audience = string;

/** An audience that is told what every seat is, and no more: it is no seat's id. */
export const ANY_SEAT: Audience = 'any seat';

export function audienceOf(seat: Pick<Seat, 'id' | 'gm'> | undefined): Audience {
  if (seat === undefined) return 'public';
  return seat.gm ? 'gm' : seat.id;
}

export function maySee(audience: Audience, seenBy: SeenBy): boolean {
  if (seenBy === 'all' || audience === 'gm') return true;
  return seenBy === 'seats' ? audience !== 'public' : seenBy.includes(audience);
}
