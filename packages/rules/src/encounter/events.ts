/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- the types are inferred from these schemas */
import { id, name, roll, stored, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { among } from '../game/among.ts';
import { factChange } from './facts.ts';
import {
  baseSheet,
  combatant,
  condition,
  expiry,
  prompt,
  rank,
  roundOrder,
  setting,
  standing,
  wound,
  type BaseSheet,
  type Combatant,
} from './state.ts';

/** Only the GM is told. */
const secret = z.literal(true).optional();
/** The phase that led to it, by its `phaseKey`. */
const phase = id.optional();
/** Whom an event is about, under the names that they had at the time. */
const about = { who: z.array(z.object({ id, name })), secret };

/** Something on a player's sheet that the table is told of as they join. */
const declared = z.object({ brief: stored.wording, full: stored.wording });
export type Declared = z.infer<typeof declared>;

const gauge = z.object({ health: z.int(), max: z.int() });

/** A fight opens in phase 1, so the first to begin has the number 2. */
const newForm = { character: id, number: z.int(), name };

export function phaseKey(boss: Id, number: number): Id {
  return `phase-${number}-${boss}`;
}

/** The events that a game spreads into its own discriminated union. */
export function encounterEvents<Sheet extends BaseSheet, C extends Combatant>(
  sheet: z.ZodType<Sheet>,
  combatant: z.ZodType<C>,
) {
  return [
    z.object({
      type: z.literal('combatants.joined'),
      combatants: z.array(combatant),
      declared: z.array(declared).optional(),
      phase,
      secret,
    }),
    z.object({ type: z.literal('combatants.changed'), ...about, to: standing.partial() }),
    z.object({ type: z.literal('combatants.revealed'), ...about }),
    z.object({ type: z.literal('combatants.renamed'), ...about, from: z.array(name) }),
    z.object({ type: z.literal('combatants.left'), ...about, phase }),

    z.object({
      type: z.literal('sheet.edited'),
      character: id,
      name,
      sheet,
      changes: z.array(factChange).optional(),
      secret,
    }),
    z.object({ type: z.literal('sheet.approved'), ...about }),
    z.object({ type: z.literal('sheet.accepted'), ...about, seat: id }),

    z.object({
      type: z.literal('phase.began'),
      ...newForm,
      sheet,
      was: name,
      at: z.int(),
      line: stored.note.optional(),
      blow: id.optional(),
      changes: z.array(factChange).optional(),
      /** Only the GM is told of its changes. */
      numbersKept: secret,
      /** The reinforcements for whom the table had no room. */
      leftOut: z.int().optional(),
    }),
    z.object({ type: z.literal('phase.undone'), ...newForm, sheet }),

    z.object({
      type: z.literal('health.changed'),
      ...about,
      wounds: z.array(wound),
      /** The damage (below 0) or healing that was ordered, which can be more than it came to. */
      amount: z.int().optional(),
      /** What a number that was typed over changed by. It can be a secret when a fall is not. */
      typed: z.object({ change: z.int(), secret }).optional(),
      /** Those whom this brought down. */
      fallen: z.array(name),
    }),
    /** A house rule has moved their maximum. The lists run in the order of `who`. */
    z.object({
      type: z.literal('health.rescaled'),
      ...about,
      wounds: z.array(wound),
      gauges: z.array(z.object({ from: gauge, to: gauge })),
    }),
    z.object({ type: z.literal('condition.added'), ...about, condition }),
    z.object({ type: z.literal('condition.removed'), ...about, name }),
    z.object({ type: z.literal('conditions.expired'), expired: z.array(expiry) }),

    z.object({
      type: z.literal('fight.began'),
      id,
      ...setting.shape,
      /** It is against the foes that were prepared for the scene on the stage. */
      prepared: z.literal(true).optional(),
    }),
    z.object({
      type: z.literal('fight.decided'),
      winner: name.nullable(),
      fallen: z.array(name).optional(),
    }),
    z.object({ type: z.literal('fight.ended'), decided: z.boolean() }),
    z.object({
      type: z.literal('initiative.ranked'),
      ranks: z.array(z.object({ id, name, rank })),
      rolls: z.array(roll),
      /** Why dice were thrown, if any were, and by whom: the first to act comes first. */
      rolled: z.object({ for: z.enum(['initiative', 'tie']), by: z.array(id) }).optional(),
      phase,
      secret,
    }),
    z.object({ type: z.literal('round.began'), ...roundOrder.shape, active: id }),
    z.object({ type: z.literal('order.changed'), order: z.array(id), active: id.nullable() }),
    z.object({ type: z.literal('turn.ended'), next: id.nullable() }),
    z.object({ type: z.literal('turn.held') }),
    z.object({ type: z.literal('turn.skipped'), ...about }),
    z.object({ type: z.literal('turn.restored') }),
    z.object({ type: z.literal('turn.limited'), seconds: z.int().nullable() }),
    z.object({ type: z.literal('prompt.opened'), prompt }),
    z.object({ type: z.literal('prompt.closed'), prompt: id }),
  ] as const;
}

export type EncounterEvent<C extends Combatant = Combatant> = z.infer<
  ReturnType<typeof encounterEvents<C['sheet'], C>>[number]
>;
export type EventOf<Type> = Extract<EncounterEvent, { type: Type }>;

export const isEncounterEvent = among<EncounterEvent>(encounterEvents(baseSheet, combatant));
