import * as z from 'zod';
import { id } from './text.ts';

const count = z.int().nonnegative();

/**
 * One throw of like dice. Events and feed entries embed these whole, so that every face on show
 * can be checked against its seed.
 */
export const roll = z.object({
  /** What it was for, in a word or two of the rules' own: "Attack". */
  label: z.string(),
  /** The character whose luck it was. */
  by: id.optional(),
  sides: z.int().positive(),
  faces: z.array(z.int().positive()),
  /** A large pool is stored as a tally: `faces[i]` came up `counts[i]` times. */
  counts: z.array(count).optional(),
  /** Lower faces add nothing to its score. */
  countsFrom: z.int().positive().optional(),
  /** It is rolled under a number, so a low face is the good one. */
  under: z.literal(true).optional(),
  /** Which seed drew it, and its number among that seed's rolls. */
  seed: count.optional(),
  n: count.optional(),
  /** Drawn from the GM's seeds. */
  secret: z.literal(true).optional(),
  /** Thrown on a real table and typed in. */
  typed: z.literal(true).optional(),
});
export type Roll = z.infer<typeof roll>;

/** A player's salt, mixed into a seed's rolls from roll number `from` onward. */
export const salt = z.object({
  from: count,
  salt: z.string().regex(/^[0-9a-f]{1,64}$/, 'is not 1 to 64 lower-case hex digits'),
});
export type Salt = z.infer<typeof salt>;

export const digest = z.string().regex(/^[0-9a-f]{64}$/, 'is not 64 lower-case hex digits');

/** All that it takes to check the rolls of one retired seed. */
export const seedProof = z.object({
  secret: z.boolean(),
  index: count,
  hash: digest,
  seed: digest,
  salts: z.array(salt),
  /** How many rolls it drew, so that a dropped one shows. */
  rolls: count,
  /** The restore from a backup that retired it. The seed pledged to follow it is never used. */
  restore: id.optional(),
});
export type SeedProof = z.infer<typeof seedProof>;
