import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { id, name } from '../text.ts';

export const newSession = z.strictObject({
  game: z.string().max(LIMITS.name),
  name: name.optional(),
  houseRules: z.record(z.string(), z.unknown()).optional(),
  demo: z.boolean().optional().describe('Opens in mid-fight, with the creator playing everybody.'),
  trial: z.boolean().optional().describe('Opens against automatic foes. Expires if left alone.'),
  adventure: z.boolean().optional().describe('Opens with the game’s sample adventure prepared.'),
  gm: z.boolean().optional().describe('False for a table with no GM.'),
  timed: z.boolean().optional().describe('False for play by post.'),
  seatName: name.optional().describe('The name of the creator’s seat.'),
});
export type NewSession = z.infer<typeof newSession>;

export const loadedAdventure = z.object({ title: z.string(), scenes: z.int() });
export type LoadedAdventure = z.infer<typeof loadedAdventure>;

export const invites = z.object({ player: z.string(), spectator: z.string() });
export type Invites = z.infer<typeof invites>;

export const seated = z.object({ seat: id, token: z.string() });
export type Seated = z.infer<typeof seated>;

export const createdSession = seated.extend({ id: z.string(), invites });
export type CreatedSession = z.infer<typeof createdSession>;

const invited = z.object({
  invite: z.string().max(LIMITS.line),
  id: z
    .string()
    .min(16, 'is shorter than 16 characters, and so could be guessed')
    .max(LIMITS.commandId)
    .optional()
    .describe('Random and secret. A retry under the same id gets the same seat and token.'),
});

export const joining = invited.extend({ name });
export type Joining = z.infer<typeof joining>;

export const returning = invited.extend({ seat: id });
export type Returning = z.infer<typeof returning>;

/** What a token or an invite shows of a session before anybody sits down. */
export const sessionInfo = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string(),
  locked: z.boolean(),
  seats: z.array(
    z.object({
      id,
      name: z.string(),
      gm: z.literal(true).optional(),
      host: z.literal(true).optional(),
    }),
  ),
  access: z
    .enum(['seat', 'invited', 'spectator', 'returning'])
    .describe('What the bearer is. A returning one waits for the GM’s approval.'),
  seat: id.nullable(),
});
export type SessionInfo = z.infer<typeof sessionInfo>;

/** A seat that a browser's cookies give back. */
export const recoveredSeat = seated.extend({
  session: z.string(),
  game: z.string(),
  title: z.string().describe('The session’s name.'),
  name: z.string().describe('The seat’s name.'),
  visitedAt: z.number(),
});
export type RecoveredSeat = z.infer<typeof recoveredSeat>;
