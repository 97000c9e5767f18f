import { holding, LIMITS, name, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { baseForm, phasesOf } from '../../../encounter/boss.ts';
import { ENCOUNTER_LIMITS } from '../../../encounter/limits.ts';
import { OVERLORD_LIMITS } from '../limits.ts';
import { ACTIVE_STATS, ARCHETYPES, ATTACK_STATS, KNACKS, RACES, REACHES } from './stats.ts';

export const amount = z.int().min(0).max(OVERLORD_LIMITS.sheetNumber);
const line = holding('note', text(LIMITS.line)).default('');

function rows<Row extends z.ZodType>(row: Row) {
  return z.array(row).max(OVERLORD_LIMITS.sheetRows).default([]);
}

export const activeStat = z.enum(ACTIVE_STATS);
export const attackStat = z.enum(ATTACK_STATS);

const stats = z.strictObject({
  hp: amount,
  mp: amount,
  physAtk: amount,
  physDef: amount,
  evasion: amount,
  magAtk: amount,
  magDef: amount,
  resistance: amount,
  special: amount,
});
export type Stats = z.infer<typeof stats>;

const namedClass = z.strictObject({
  name,
  level: amount.min(1),
  knack: z.enum(KNACKS).optional(),
});
export type NamedClass = z.infer<typeof namedClass>;

/** A named effect, such as Frozen. What it means is for the table to say. */
export const effect = z.strictObject({
  name,
  rounds: z.int().min(1).max(ENCOUNTER_LIMITS.conditionRounds),
});
export type Effect = z.infer<typeof effect>;

export const creature = z.strictObject({
  name,
  level: amount.min(1),
  archetype: z.enum(ARCHETYPES),
});
export type Creature = z.infer<typeof creature>;

export const customMove = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('attack'),
    name,
    cost: amount,
    stat: attackStat,
    reach: z.enum(REACHES).default('one'),
    avoid: z.enum(['evasion', 'resistance']).optional(),
    defence: z.enum(['physDef', 'magDef']).optional(),
    effect: effect.optional(),
  }),
  z.strictObject({ kind: z.literal('action'), name, cost: amount, effect: effect.optional() }),
  z.strictObject({ kind: z.literal('summon'), name, cost: amount, creature }),
]);
export type CustomMove = z.infer<typeof customMove>;

const fields = z.strictObject({
  ...baseForm.shape,
  /** It has the short Vitality, whatever the house rules say. */
  minion: z.boolean().optional(),
  epithet: line,
  position: line,
  residence: line,
  alignment: line,
  karma: z.int().min(-OVERLORD_LIMITS.sheetNumber).max(OVERLORD_LIMITS.sheetNumber).default(0),
  race: z.enum(RACES).default('humanoid'),
  stats,
  racialClasses: rows(namedClass),
  racialOthers: amount.default(0),
  jobClasses: rows(namedClass),
  jobOthers: amount.default(0),
  /** An item that names its stat counts by itself. Any other has to be claimed. */
  gear: rows(z.strictObject({ name, stat: activeStat.optional() })),
  moves: rows(customMove),
});

/** It holds whatever real sheets hold: the budgets are warnings, in `warningsOn`. */
export const sheet = holding('document', fields.extend({ phases: phasesOf(fields) }));
export type Sheet = z.infer<typeof sheet>;
