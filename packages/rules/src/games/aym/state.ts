import { id, name, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { lootFields } from '../../campaign/schemas.ts';
import { combatant, encounterFields, sheetFields } from '../../encounter/state.ts';
import { clubFields } from './club/state.ts';
import { STANCES } from './fight/stance-names.ts';
import { houseRules } from './house-rules.ts';
import { affliction, sheet } from './sheet/sheet.ts';
import { attackKind } from './sheet/enums.ts';

const count = z.int().nonnegative();

export const stance = z.enum(STANCES);
export type Stance = z.infer<typeof stance>;

/** How a character meets attacks: with the better guard, with a pinned one, or by being asked. */
export const habit = z.enum(['auto', ...STANCES, 'ask']);
export type Habit = z.infer<typeof habit>;

/** What a turn holds one of. `attack` counts only under the house rule of one attack a turn. */
export const allowance = z.enum(['basic', 'special', 'step', 'attack']);
export type Allowance = z.infer<typeof allowance>;

export const fighter = combatant.extend({
  ...sheetFields(sheet),
  /** Points to spend on top of the starting budget. */
  awarded: count,
  habit,
  far: z.literal(true).optional(),
  /** What it used in its latest turn. Everybody has one turn in a round. */
  turn: z.object({ round: count, used: z.array(allowance) }).optional(),
  /** A name for each use of a limited ability in this battle, and of an item in a chat battle. */
  spent: z.object({ abilities: z.array(name), items: z.array(name) }),
  /** Its skills that have been ruled not to suit this fight. */
  refused: z.array(name),
  /** A skill check that nobody has judged yet. */
  check: z.object({ skill: name, total: count }).optional(),
});
export type Fighter = z.infer<typeof fighter>;

/** An attack that has been made, as it stands before any die is rolled. */
export const attack = z.object({
  by: id,
  /** A Basic attack has none. */
  ability: name.optional(),
  kind: attackKind,
  dice: count,
  /** Added to a dodge of it. */
  dodge: z.int(),
  skill: z.object({ name, dice: count, ranks: count, secret: z.boolean() }).optional(),
  /** If it connects, this heals the attacker, and the condition falls on the target. */
  healing: count.optional(),
  condition: affliction.optional(),
  targets: z.array(z.object({ id, stance: stance.optional() })),
});
export type Attack = z.infer<typeof attack>;

/** A combat skill that has just added damage, and the health that each victim lost by it. */
export const skillUse = z.object({
  by: id,
  skill: name,
  victims: z.array(z.object({ id, extra: count, lost: count })),
});

/** What the GM has set for skill checks to reach. */
export const challenge = z.object({ task: stored.passage, target: count });

export const tally = z.object({ side: name, wins: count });

export const state = z.object({
  rules: houseRules,
  characters: z.record(id, fighter),
  ...encounterFields,
  ...lootFields,
  ...clubFields,
  /** It waits for its targets to choose their stances. */
  pending: attack.nullable(),
  /** It can be refused until the next move. */
  skillUse: skillUse.nullable(),
  challenge: challenge.nullable(),
  /** Chat battles won at this table. */
  score: z.array(tally),
});
export type State = z.infer<typeof state>;
