/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- the types are inferred from these schemas */
import { holding, id, LIMITS, name, stored, text, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { CAMPAIGN_LIMITS } from './limits.ts';

const named = z.object({ id, name });
const secret = z.literal(true).optional();

/** Some items of one kind or, without a name, coins. */
const goods = z.object({
  name: stored.name.optional(),
  note: stored.note.optional(),
  count: z.int().positive(),
});
export type Goods = z.infer<typeof goods>;

/** Its holder is a character, or null for the party's stash. */
const stack = goods.extend({ id, holder: id.nullable() });
export type Stack = z.infer<typeof stack>;

/** The fields that a game spreads into its state's schema. A table without rewards has neither. */
export const lootFields = {
  loot: z.record(id, stack).optional(),
  /** The `once` of the latest rewards that had one. */
  given: z.array(id).optional(),
};
export type Loot = z.infer<z.ZodObject<typeof lootFields>>;

const item = z.strictObject({
  name,
  count: z.int().min(1).max(CAMPAIGN_LIMITS.itemCount).default(1),
  note: holding('note', text(LIMITS.line).trim()).optional(),
});

export const reward = z.strictObject({
  items: z.array(item).max(CAMPAIGN_LIMITS.rewardItems).default([]),
  coins: z.int().min(0).max(CAMPAIGN_LIMITS.coins).default(0),
});
export type Reward = z.infer<typeof reward>;

const recipient = id.optional().describe("A character. Without one, the party's stash.");
const portion = { stack: id, count: z.int().min(1).default(1) };

export const lootCommands = [
  reward.extend({
    type: z.literal('reward.give'),
    to: recipient,
    once: id.optional().describe('A second reward with the same one is refused.'),
  }),
  z.strictObject({ type: z.literal('loot.move'), ...portion, to: recipient }),
  z.strictObject({ type: z.literal('loot.use'), ...portion }),
  z.strictObject({ type: z.literal('loot.drop'), ...portion }),
] as const;
export type LootCommand = z.infer<(typeof lootCommands)[number]>;

/** Goods on their way out of one stack, into another, or both. */
const transfer = goods.extend({ from: id.optional(), into: id.optional() });
export type Transfer = z.infer<typeof transfer>;

/** Where `from` or `to` is missing, it is the stash. */
const handling = { from: named.optional(), goods: z.array(transfer) };

export const lootEvents = [
  z.object({
    type: z.literal('reward.given'),
    to: named.optional(),
    goods: z.array(transfer),
    once: id.optional(),
  }),
  z.object({ type: z.literal('loot.moved'), ...handling, to: named.optional() }),
  z.object({ type: z.literal('loot.used'), ...handling }),
  z.object({ type: z.literal('loot.dropped'), ...handling }),
] as const;
export type LootEvent = z.infer<(typeof lootEvents)[number]>;

/** A game awards one of these, to be spent on a sheet. */
export type AwardUnit = 'point' | 'level';

export function awardCommand<Unit extends AwardUnit>(unit: Unit, most: number) {
  return z.strictObject({
    type: z.literal(`${unit}s.award`),
    characters: z.array(id).min(1, 'names nobody').max(LIMITS.characters),
    /** Below 0 takes an award back. */
    amount: z.int().min(-most).max(most),
  });
}

export interface Award {
  characters: Id[];
  amount: number;
}

export function awardEvents<Unit extends AwardUnit>(unit: Unit) {
  return [
    z.object({ type: z.literal(`${unit}s.awarded`), who: z.array(named), amount: z.int(), secret }),
    z.object({
      type: z.literal('level.reached'),
      character: named,
      level: z.int().nonnegative(),
      /** What the new levels went on, in the game's words. */
      chose: z.array(stored.wording).optional(),
      /** How much of the award that used up, in a game that counts it down. */
      spent: z.int().optional(),
      secret,
    }),
  ] as const;
}
export type AwardEvent = z.infer<ReturnType<typeof awardEvents<AwardUnit>>[number]>;

/** `terms` are the game's own: what is rolled, and how hard it is. */
export function callSchema<Terms extends z.ZodRawShape>(terms: Terms) {
  return z.strictObject({ task: holding('passage', text(LIMITS.line)).default(''), ...terms });
}
