import { id, name, roll, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { awardEvents, lootEvents } from '../../../campaign/schemas.ts';
import { condition, encounterEvents, wound } from '../../../encounter/index.ts';
import { activeStat, customMove, sheet } from '../sheet/sheet.ts';
import { claim, names, result, spend } from './result.ts';
import { actionKind, call, coup, fighter, pastDeclaration, standingOrder } from './state.ts';

const flag = z.literal(true).optional();

/** Whom an event is about, under the name that they had. Only the GM is told of a secret one. */
const about = { id, name, secret: flag };

/** What an event did to characters. */
const changes = z.object({
  paid: z.object({ id, mana: z.int() }).optional(),
  wounds: z.array(wound).optional(),
  ended: z.array(z.object({ id, name })).optional(),
  gained: z.array(z.object({ id, condition })).optional(),
});
export type Changes = z.infer<typeof changes>;

/** What the rules made of one swing at one target. */
const working = z.object({
  degrees: z.int(),
  /** What those took off the avoidance. */
  lowered: z.int(),
  /** What the attack stat adds to the damage roll, and what the defence takes off it. */
  bonus: z.int(),
  soak: z.int(),
});
export type Working = z.infer<typeof working>;

/** A class's level is given where it is not the size of the shift. */
const spent = spend.extend({ level: z.int().optional() });
export type Spent = z.infer<typeof spent>;

const upshot = z.union([
  z.enum(['miss', 'avoided']),
  z.object({ damage: z.int() }),
  z.object({ passed: z.int(), tried: z.int() }),
  z.object({ winner: id.nullable() }),
]);
export type Upshot = z.infer<typeof upshot>;

const outcome = changes.extend({
  result,
  /** Of an amendment: what the result had come to until then. */
  before: upshot.optional(),
  names,
  /** Of an attack: one for each target of each swing, in their order. */
  workings: z.array(working).optional(),
  /** Of a check: what its difficulty is called. */
  grade: z.string().optional(),
  rolls: z.array(roll),
  /** Vitality gained or lost, as the dice gave it: stopping at 0 would betray a secret total. */
  impacts: z.record(id, z.int()).optional(),
  fallen: z.array(id).optional(),
  risen: z.array(id).optional(),
  /** The fallen are dead. */
  fatal: flag,
});
export type Outcome = z.infer<typeof outcome>;

const recovery = z.object({ name, mana: z.int(), vitality: z.int() });
export type Recovery = z.infer<typeof recovery>;

function tells<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

export const event = z.discriminatedUnion('type', [
  tells('result.rolled', outcome.shape),
  tells('result.amended', { ...outcome.shape, spends: z.array(spent), inScene: flag }),
  tells('result.overruled', { ...outcome.shape, spend }),
  tells('result.geared', { ...outcome.shape, claim }),
  tells('result.landed', outcome.shape),
  tells('result.held', about),
  tells('result.stood', {}),
  tells('creature.summoned', { id: id.optional(), by: id.optional() }),

  tells('vitality.healed', { ...about, ...changes.shape, target: id, names, points: z.int() }),
  tells('stat.boosted', { ...about, ...changes.shape, stat: activeStat, points: z.int() }),
  tells('turn.deferred', {
    ...about,
    kind: actionKind,
    /** The stat that gives its later place. */
    stat: activeStat.optional(),
  }),

  tells('action.declared', { id, kind: actionKind, was: pastDeclaration.optional() }),
  tells('order.stood', { id, order: standingOrder }),
  tells('move.priced', { ...about, move: customMove, description: stored.wording.optional() }),
  tells('mana.changed', {
    ...about,
    spent: z.int(),
    /** The mana in hand, before and after. Release 1.0.0 did not record it. */
    pool: z.object({ from: z.int(), to: z.int() }).optional(),
  }),
  tells('dead.raised', { ...about, ...changes.shape }),
  tells('fallen.woken', { ...about, ...changes.shape }),

  tells('check.set', { challenge: call.nullable() }),
  tells('check.answered', { id }),
  tells('classes.refreshed', {}),
  tells('scene.began', {}),
  tells('rest.taken', {
    rested: z.array(id),
    ...changes.shape,
    /** Of those whose numbers everybody sees. An older rest has none. */
    recovered: z.array(recovery).optional(),
  }),
  tells('seed.rolled', { text: stored.wording, rolls: z.array(roll) }),

  tells('sasuga.awarded', about),
  tells('sasuga.spent', {
    ...about,
    ...changes.shape,
    names,
    /** How long what it gained lasts. */
    rounds: z.int().optional(),
    coup: coup.optional(),
    foiled: flag,
  }),

  ...awardEvents('level'),
  ...lootEvents,
  ...encounterEvents(sheet, fighter),
]);
export type Event = z.infer<typeof event>;
export type EventOf<Type> = Extract<Event, { type: Type }>;
