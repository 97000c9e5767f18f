import { holding, id, LIMITS, name, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { awardCommand, callSchema, lootCommands } from '../../campaign/schemas.ts';
import { encounterCommands } from '../../encounter/commands.ts';
import { ENCOUNTER_LIMITS } from '../../encounter/limits.ts';
import { clubCommands } from './club/commands.ts';
import { AYM_LIMITS } from './limits.ts';
import { sheet } from './sheet/sheet.ts';
import { attackKind, stat } from './sheet/enums.ts';
import { habit, stance } from './state.ts';

const targets = z.array(id).max(ENCOUNTER_LIMITS.targets);
const aimed = { by: id, targets: targets.min(1, 'names nobody') };
const line = holding('passage', text(LIMITS.line));

export const calledCheck = callSchema({
  target: z.int().nonnegative().max(AYM_LIMITS.pointsInStat),
});

export const command = z.discriminatedUnion('type', [
  ...encounterCommands(sheet),

  z.strictObject({
    type: z.literal('attack.basic'),
    ...aimed,
    kind: attackKind,
    skill: name.optional(),
  }),
  z.strictObject({
    type: z.literal('ability.use'),
    ...aimed,
    ability: name,
    skill: name.optional(),
  }),
  z.strictObject({
    type: z.literal('item.use'),
    ...aimed,
    item: name,
    /** What it is for, in the user's words. */
    intent: line.optional(),
  }),
  z.strictObject({ type: z.literal('position.change'), by: id, to: z.enum(['near', 'far']) }),

  z.strictObject({ type: z.literal('stance.pin'), character: id, habit }),
  z.strictObject({ type: z.literal('stance.choose'), prompt: id, stance }),
  z.strictObject({
    type: z.literal('skill.judge'),
    character: id,
    skill: name,
    suits: z.boolean(),
  }),

  z.strictObject({ type: z.literal('check.set'), challenge: calledCheck.nullable() }),
  z.strictObject({ type: z.literal('check.skill'), by: id, skill: name }),
  z.strictObject({ type: z.literal('check.stat'), by: id, stat }),
  z.strictObject({ type: z.literal('check.judge'), character: id, passed: z.boolean() }),
  z.strictObject({
    type: z.literal('ability.attempt'),
    character: id,
    ability: name,
    intent: line.default(''),
    /** Those whom an aid is to help, which takes a ruling. */
    targets: targets.default([]),
  }),
  awardCommand('point', AYM_LIMITS.pointsInStat),
  ...lootCommands,

  z.strictObject({
    type: z.literal('sheets.accept'),
    characters: z.array(id).min(1, 'names nobody').max(LIMITS.characters),
  }),
  ...clubCommands,
]);
export type Command = z.infer<typeof command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The commands that spend a Basic or a Special action. */
export type MoveCommand = CommandOf<'attack.basic' | 'ability.use' | 'item.use'>;
