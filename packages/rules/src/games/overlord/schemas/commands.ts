import { holding, id, LIMITS, name, words } from '@roundkeeper/protocol';
import * as z from 'zod';
import { awardCommand, callSchema, lootCommands } from '../../../campaign/schemas.ts';
import { encounterCommands } from '../../../encounter/index.ts';
import { ENCOUNTER_LIMITS } from '../../../encounter/limits.ts';
import { DIFFICULTIES } from '../checks/check.ts';
import { OVERLORD_LIMITS } from '../limits.ts';
import { activeStat, amount, attackStat, customMove, effect, sheet } from '../sheet/sheet.ts';
import { REACHES } from '../sheet/stats.ts';
import { spot } from './result.ts';
import { actionKind, standingOrder } from './state.ts';

const line = holding('passage', words(LIMITS.line));
const className = holding('name', words(LIMITS.line));
const targets = z.array(id).max(ENCOUNTER_LIMITS.targets).optional();

const spending = spot.extend({
  class: className,
  direction: z.enum(['raise', 'lower']),
  /** The player's word that the class fits the situation, which doubles it. */
  fits: z.boolean().optional(),
});
export type Spending = z.infer<typeof spending>;

const entrant = z.strictObject({ character: id, stat: activeStat });
const difficulty = z.literal(DIFFICULTIES.map(({ adds }) => adds));

/** Without a stat, each player picks the one that fits how they go about it. */
export const calledCheck = callSchema({
  stat: activeStat.optional(),
  difficulty: difficulty.default(0),
});

function takes<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

export const command = z.discriminatedUnion('type', [
  takes('attack.make', {
    by: id,
    stat: attackStat,
    targets,
    reach: z.enum(REACHES).optional(),
    effect: effect.optional(),
    avoid: z.enum(['evasion', 'resistance']).optional(),
  }),
  takes('move.use', { by: id, move: name, targets }),
  takes('vitality.heal', { by: id, target: id, points: amount.min(1) }),
  takes('special.try', { by: id, what: line.optional(), mana: amount.optional() }),
  takes('action.await', { by: id, kind: actionKind }),
  takes('stat.boost', { by: id, stat: activeStat, points: amount.min(1) }),

  takes('result.amend', {
    by: id,
    result: id,
    spends: z.array(spending).min(1, 'names no class').max(OVERLORD_LIMITS.sheetRows),
  }),
  takes('result.hold', { character: id, result: id }),
  takes('class.overrule', { character: id, result: id, class: className }),
  takes('gear.claim', { by: id, result: id, item: name }),
  takes('gear.overrule', { character: id, result: id }),

  takes('action.declare', { character: id, kind: actionKind }),
  takes('order.stand', { character: id, order: standingOrder }),
  // The price is apart from the move, for a vote to fill in. It replaces the move's own cost.
  takes('move.price', { character: id, move: customMove, cost: amount }),
  takes('mana.set', { character: id, mana: z.int().nonnegative() }),
  takes('dead.raise', { character: id }),

  takes('challenge.roll', {
    entrants: z.array(entrant).min(1, 'names nobody').max(LIMITS.characters),
    difficulty: difficulty.optional(),
    what: line.optional(),
  }),
  takes('contest.roll', { entrants: z.tuple([entrant, entrant]), what: line.optional() }),
  takes('check.set', { challenge: calledCheck.nullable() }),
  takes('check.answer', { character: id, stat: activeStat.optional() }),
  takes('rest.take', { vitality: z.boolean().optional() }),
  takes('scene.begin', {}),
  takes('seed.roll', {}),

  takes('sasuga.award', { character: id }),
  takes('sasuga.coup', { by: id, text: holding('passage', words(LIMITS.message)) }),
  takes('sasuga.halve', { by: id, target: id }),
  takes('sasuga.raise', { by: id, stat: activeStat }),
  takes('sasuga.cancel', { by: id, target: id, condition: name }),
  takes('sasuga.foil', { by: id, coup: id }),

  awardCommand('level', OVERLORD_LIMITS.sheetNumber),
  ...lootCommands,
  ...encounterCommands(sheet),
]);
export type Command = z.infer<typeof command>;
export type CommandOf<Type> = Extract<Command, { type: Type }>;
