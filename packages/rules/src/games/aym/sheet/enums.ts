import * as z from 'zod';
import { RANK_NUMBERS } from './ranks.ts';
import { LEANINGS, ROLE_IDS } from './roles.ts';
import { ATTACK_KINDS, STATS } from './stats.ts';

// These are apart from their tables, which a player's page loads without zod.
export const stat = z.enum(STATS);
export const attackKind = z.enum(ATTACK_KINDS);
export const rank = z.literal(RANK_NUMBERS, 'is not a rank from 1 to 8');
export const role = z.enum(ROLE_IDS);
export const leaning = z.enum(LEANINGS);
