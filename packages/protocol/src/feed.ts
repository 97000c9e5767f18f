import * as z from 'zod';
import { roll, seedProof } from './roll.ts';
import { id } from './text.ts';

/** A moment that a replay can jump to. `start` and `end` bracket a fight or a story. */
export const mark = z.enum(['start', 'round', 'fall', 'end']);

export const feedEntry = z.object({
  id: z.string(),
  /** Milliseconds since 1970. */
  at: z.number(),
  /**
   * `move` is a result in the game and `story` a player's own words in it: undo strikes out these
   * two. `roll` is a free roll, and `table` is news about seats, votes and settings.
   */
  kind: z.enum(['move', 'story', 'chat', 'whisper', 'roll', 'table']),
  /** One line that makes sense alone: "Vex hits the Bone Knight for 14". */
  text: z.string(),
  /** Markdown that is shown under the line, such as what the GM reads aloud. */
  body: z.string().optional(),
  /** The character who acted or spoke. */
  by: id.optional(),
  /** The name over a message. */
  speaker: z.string().optional(),
  /** A GM sent this message or free roll. */
  gm: z.literal(true).optional(),
  /** A whisper from one player to another, which the GM reads too. */
  betweenPlayers: z.literal(true).optional(),
  /** The arithmetic that the line opens into, a step to a line. */
  detail: z.array(z.string()).optional(),
  rolls: z.array(roll).optional(),
  /** What is added to a roll, by its label. One may be named that had no dice to throw. */
  modifiers: z.record(z.string(), z.number()).optional(),
  /** What a free roll was, and its result. */
  formula: z.string().optional(),
  total: z.number().optional(),
  /** Health gained (above 0) or lost (below 0) by each character. */
  impacts: z.record(id, z.number()).optional(),
  /** Its impacts correct an earlier result by the same character. */
  amends: z.literal(true).optional(),
  /** An amendment in short: "Vex's Shielder" made "16 damage" into "a miss". */
  change: z.object({ cause: z.string(), before: z.string(), after: z.string() }).optional(),
  /** An amendment has taken back the fall that it tells of. */
  amended: z.literal(true).optional(),
  mark: mark.optional(),
  /** A recap tells of it, as of each `end`: a scene shown, a reward given or an evening closed. */
  milestone: z.enum(['scene', 'reward', 'evening']).optional(),
  /** The page of the journal that its body is. An edit there is the body from then on. */
  page: id.optional(),
  /** The scene that it shows. If that is the one shown last, it is a correction. */
  scene: id.optional(),
  /** The stage shows it, though it is no one character's move; or it leaves the stage empty. */
  stage: z.enum(['show', 'clear']).optional(),
  /** It keeps the game's accounts, and is no part of the story. */
  bookkeeping: z.literal(true).optional(),
  /** What its game's own screens need to know of it, in that game's terms. */
  data: z.unknown().optional(),
  picture: id.optional(),
  proof: seedProof.optional(),
  /** Not everybody at the table sees this entry. */
  secret: z.literal(true).optional(),
  /** The vote, or the request to the GM, that was agreed and is carried out here. */
  passes: id.optional(),
  /** Earlier entries were struck out, restored or removed: whoever holds some reads them again. */
  revises: z.literal(true).optional(),
  /** It tells of an undo. `rewind.bringBack` on it restores all that it took back. */
  undoes: z.literal(true).optional(),
  /** All that it revises is the latest stretch of play, as an undo or an amendment does. */
  rewinds: z.literal(true).optional(),
  /** Taken back by an undo, or by an amendment to the result that led to it. */
  voided: z.literal(true).optional(),
});
export type FeedEntry = z.infer<typeof feedEntry>;
