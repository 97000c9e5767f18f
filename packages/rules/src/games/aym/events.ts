import { id, name, roll, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { awardEvents, lootEvents } from '../../campaign/schemas.ts';
import { encounterEvents } from '../../encounter/events.ts';
import { wound } from '../../encounter/state.ts';
import { clubEvents } from './club/events.ts';
import { named } from './club/state.ts';
import { sheet } from './sheet/sheet.ts';
import { attackKind } from './sheet/enums.ts';
import { allowance, attack, challenge, fighter, habit, skillUse, stance, tally } from './state.ts';

const count = z.int().nonnegative();
const secret = z.literal(true).optional();

/** A pool that was rolled, and what it came to. An empty pool has no roll. */
const pool = z.object({ roll: roll.optional(), score: count, secret });
export type Pool = z.infer<typeof pool>;

/** What an attack did to one of its targets. */
const blow = z.object({
  target: named,
  stance,
  guard: pool,
  /** The guard's score with the rank's number added. */
  total: count,
  damage: count,
  /** Added to the damage by a combat skill. */
  extra: count,
  wound,
});
export type Blow = z.infer<typeof blow>;

export const event = z.discriminatedUnion('type', [
  ...encounterEvents(sheet, fighter),

  z.object({ type: z.literal('allowance.used'), by: id, round: count, used: z.array(allowance) }),
  z.object({ type: z.literal('ability.spent'), by: id, ability: name }),
  /** A lasting use takes the item off the sheet. Any other is forgotten after the battle. */
  z.object({ type: z.literal('item.spent'), by: id, item: name, lasting: z.boolean() }),
  z.object({ type: z.literal('position.changed'), by: named, far: z.boolean() }),

  z.object({ type: z.literal('attack.declared'), attack }),
  z.object({ type: z.literal('stance.chosen'), character: id, stance }),
  z.object({ type: z.literal('stance.pinned'), character: id, habit }),
  z.object({
    type: z.literal('attack.resolved'),
    by: named,
    ability: name.optional(),
    kind: attackKind,
    attack: pool,
    dodge: z.int(),
    blows: z.array(blow),
    skill: pool.extend({ name, ranks: count }).optional(),
    drain: z.object({ amount: count, wound }).optional(),
    refusable: skillUse.optional(),
  }),
  /** An aid or an item, which heals (above 0) or harms without a roll. */
  z.object({
    type: z.literal('effect.applied'),
    by: named,
    source: name,
    amount: z.int(),
    who: z.array(named),
    wounds: z.array(wound),
    /** What its user said that it was for. */
    intent: stored.passage.optional(),
  }),
  z.object({
    type: z.literal('skill.judged'),
    character: named,
    skill: name,
    suits: z.boolean(),
    /** The damage that a refusal takes back. */
    undone: z.array(z.object({ extra: count, wound })),
    /** Set if the table can see that a secret skill's damage came back: those whose HP it knows. */
    noticed: z.array(id).optional(),
    secret,
  }),
  z.object({ type: z.literal('skill.stood') }),

  z.object({ type: z.literal('check.set'), challenge: challenge.nullable() }),
  z.object({
    type: z.literal('check.rolled'),
    by: named,
    skill: name,
    pool,
    ranks: count,
    target: count.optional(),
    passed: z.boolean().optional(),
  }),
  z.object({ type: z.literal('check.judged'), character: named, skill: name, passed: z.boolean() }),
  z.object({
    type: z.literal('ability.attempted'),
    by: named,
    ability: name,
    intent: stored.passage,
    secret,
  }),
  ...awardEvents('point'),
  ...lootEvents,

  /** Uses and positions come back. So does all health, if `afresh`. */
  z.object({
    type: z.literal('battle.reset'),
    afresh: z.boolean(),
    /** The table is told, since no battle's start or end explains it. */
    announced: z.literal(true).optional(),
  }),
  z.object({ type: z.literal('score.changed'), score: z.array(tally) }),
  z.object({ type: z.literal('side.renamed'), from: name, to: name }),
  ...clubEvents,
]);
export type Event = z.infer<typeof event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;
