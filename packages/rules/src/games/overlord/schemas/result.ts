import { id, name, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { condition } from '../../../encounter/index.ts';
import { ROW_NAMES } from '../checks/rows.ts';
import { activeStat, attackStat, creature } from '../sheet/sheet.ts';

const row = z.enum(ROW_NAMES);

/** One number in a result that a class can raise or lower. A check has only the last two. */
export const spot = z.strictObject({
  slot: z.enum([
    'attackRoll',
    'attackStat',
    'avoidRoll',
    'avoidStat',
    'damageRoll',
    'damageStat',
    'defence',
    'roll',
    'stat',
  ]),
  /** 1 for the second of two attacks. */
  swing: z.literal(1).optional(),
  /** Whose number it is, unless it is the attacker's. */
  of: id.optional(),
});
export type Spot = z.infer<typeof spot>;
export type Slot = Spot['slot'];

export const spend = spot.extend({
  by: id,
  class: stored.name,
  /** What it adds to the number, which is below 0 if it lowers it. */
  shift: z.int(),
  doubled: z.literal(true).optional(),
});
export type Spend = z.infer<typeof spend>;

/** An item that is said to help one character's roll. Its bonus is in their stat, unless overruled. */
export const claim = z.object({
  by: id,
  item: stored.name,
  bonus: z.int(),
  overruled: z.literal(true).optional(),
});
export type Claim = z.infer<typeof claim>;

const common = {
  id,
  /** The name of a custom move. */
  move: stored.name.optional(),
  row,
  /** Those whose numbers are secret. In a view that lists them, their numbers read 0. */
  veiled: z.array(id).optional(),
  /** The condition that a success gives, and those of its name that it takes the place of. */
  effect: z.object({ condition, replaces: z.record(id, condition) }).optional(),
  spends: z.array(spend).optional(),
  claims: z.array(claim).optional(),
  /** Each character can hold a result once. */
  heldBy: z.array(id).optional(),
};

const target = z.object({
  id,
  /** Its Evasion or Resistance. */
  avoidance: z.int(),
  defence: z.int(),
  /** Where it differs from the attacker's. */
  row: row.optional(),
  avoidRoll: z.int().optional(),
  /** Veiled, and one of several: beside their damage, a shared roll would give its defence away. */
  ownDamage: z.literal(true).optional(),
  damageRoll: z.int().optional(),
  outcome: z.union([z.int(), z.enum(['miss', 'avoided'])]),
});
export type Target = z.infer<typeof target>;

/** One attack roll, and one damage roll for the targets that have none of their own. */
const swing = z.object({
  roll: z.int(),
  damageRoll: z.int().optional(),
  /** Its damage dice are the GM's alone: beside the damage, they would give a veiled defence away. */
  secretDamage: z.literal(true).optional(),
  targets: z.array(target),
});
export type Swing = z.infer<typeof swing>;

/** Stats and rolls are as they stood before any class, so that it can be worked out again. */
const attack = z.object({
  ...common,
  by: id,
  stat: attackStat,
  attack: z.int(),
  /** It is avoided with Resistance. */
  resisted: z.literal(true).optional(),
  /** Its degrees do not lower the avoidance. */
  firm: z.literal(true).optional(),
  swings: z.array(swing),
  /** Those whom it would fell, and who have lost nothing while the table waits for an answer. */
  falling: z.array(id).optional(),
  /** The damage that went beyond a target's last point of Vitality. */
  overkill: z.record(id, z.int()).optional(),
});
export type Attack = z.infer<typeof attack>;

const attempt = z.object({
  id,
  stat: activeStat,
  value: z.int(),
  roll: z.int(),
  success: z.boolean(),
});
export type Attempt = z.infer<typeof attempt>;

/** A Special action, a challenge for one or several, or an opposed check. */
const check = z.object({
  ...common,
  /** What was being tried, in somebody's words. */
  what: stored.passage.optional(),
  /** Whose Special action it was, and on whom. */
  special: z.object({ by: id, on: id }).optional(),
  difficulty: z.int(),
  attempts: z.array(attempt),
  opposed: z.object({ winner: id.nullable() }).optional(),
  summon: creature.extend({ id: id.optional() }).optional(),
});
export type Check = z.infer<typeof check>;

/** Whatever was last rolled, which classes can amend until the next action. */
export const result = z.union([attack, check]);
export type Result = z.infer<typeof result>;

export const names = z.record(id, name);
export type Names = z.infer<typeof names>;
