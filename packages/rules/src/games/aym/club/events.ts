import { id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { among } from '../../../game/among.ts';
import { battle, draw, duel, named, replay, tally } from './state.ts';

const count = z.int().nonnegative();

export const clubEvents = [
  z.object({ type: z.literal('challenge.made'), from: named, to: named }),
  z.object({
    type: z.literal('challenge.dropped'),
    from: named,
    to: named,
    why: z.enum(['declined', 'withdrawn']),
  }),
  z.object({
    type: z.literal('duel.began'),
    duel,
    /** In a tournament: its round, and how many a knockout has. */
    stage: z.object({ round: count, of: count.optional() }).optional(),
  }),
  z.object({ type: z.literal('duel.ended') }),
  z.object({ type: z.literal('battle.began'), replay }),
  z.object({ type: z.literal('battle.counted'), battle, tally, match: count.optional() }),
  z.object({ type: z.literal('battle.discounted') }),
  /** They have left the table, or the public's sight. */
  z.object({ type: z.literal('fighters.delisted'), fighters: z.array(id) }),
  z.object({ type: z.literal('tournament.opened'), draw }),
  z.object({ type: z.literal('tournament.forfeited'), fighter: named }),
  z.object({ type: z.literal('tournament.won'), champion: named }),
  z.object({ type: z.literal('tournament.closed'), finished: z.boolean() }),
  z.object({ type: z.literal('season.started'), number: count }),
] as const;
export type ClubEvent = z.infer<(typeof clubEvents)[number]>;

export const isClubEvent = among<ClubEvent>(clubEvents);
