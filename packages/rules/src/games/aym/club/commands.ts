import { id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { among } from '../../../game/among.ts';
import { format } from './state.ts';

const pair = { character: id, opponent: id };

export const clubCommands = [
  z.strictObject({ type: z.literal('duel.challenge'), ...pair }),
  z.strictObject({ type: z.literal('duel.accept'), ...pair }),
  z.strictObject({ type: z.literal('duel.decline'), ...pair }),
  z.strictObject({ type: z.literal('tournament.open'), format }),
  z.strictObject({ type: z.literal('match.start'), match: z.int().nonnegative() }),
  z.strictObject({ type: z.literal('tournament.forfeit'), character: id }),
  z.strictObject({ type: z.literal('tournament.close') }),
  z.strictObject({ type: z.literal('season.start') }),
] as const;
export type ClubCommand = z.infer<(typeof clubCommands)[number]>;

export const isClubCommand = among<ClubCommand>(clubCommands);
