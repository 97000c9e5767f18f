/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- the types are inferred from these schemas */
import { holding, id, LIMITS, name } from '@roundkeeper/protocol';
import * as z from 'zod';
import { among } from '../game/among.ts';
import { ENCOUNTER_LIMITS } from './limits.ts';
import { baseSheet, standing, type BaseSheet } from './state.ts';

const characters = z.array(id).min(1, 'names nobody').max(LIMITS.characters);
const points = z.int().min(-ENCOUNTER_LIMITS.health).max(ENCOUNTER_LIMITS.health);

/** Some foes of one kind, as they are added to a fight or kept on the shelf. */
function foeGroup<Sheet extends BaseSheet>(sheet: z.ZodType<Sheet>) {
  return z.strictObject({
    sheet,
    count: z.int().min(1).max(LIMITS.characters).optional(),
    ...standing.omit({ benched: true }).partial().shape,
  });
}

function foeGroups<Sheet extends BaseSheet>(sheet: z.ZodType<Sheet>) {
  return z.array(foeGroup(sheet)).min(1, 'holds no foes').max(LIMITS.characters);
}

/** A game's `schemas.prepared`: one foe of the bestiary, or a whole encounter. */
export function preparedSchema<Sheet extends BaseSheet>(sheet: z.ZodType<Sheet>) {
  const prepared = z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('foe'), sheet }),
    z.strictObject({ kind: z.literal('encounter'), name, foes: foeGroups(sheet) }),
  ]);
  return holding('document', prepared);
}

/** The commands that a game spreads into its own discriminated union. */
export function encounterCommands<Sheet extends BaseSheet>(sheet: z.ZodType<Sheet>) {
  return [
    z.strictObject({ type: z.literal('combatant.join'), sheet, side: name.optional() }),
    z.strictObject({ type: z.literal('foes.add'), foes: foeGroups(sheet) }),
    z.strictObject({
      type: z.literal('combatants.set'),
      characters,
      to: standing.partial().strict(),
    }),
    z.strictObject({ type: z.literal('combatants.remove'), characters }),

    z.strictObject({
      type: z.literal('sheet.edit'),
      character: id,
      sheet,
      base: sheet.optional().describe('The sheet that the edit began with. Newer changes stand.'),
    }),
    z.strictObject({ type: z.literal('sheet.approve'), character: id }),
    z.strictObject({ type: z.literal('sheet.accept'), character: id }),

    z.strictObject({ type: z.literal('health.damage'), characters, amount: points.min(1) }),
    z.strictObject({ type: z.literal('health.heal'), characters, amount: points.min(1) }),
    z.strictObject({ type: z.literal('health.set'), character: id, health: points.min(0) }),
    z.strictObject({
      type: z.literal('condition.add'),
      characters,
      name,
      rounds: z.int().min(1).max(ENCOUNTER_LIMITS.conditionRounds).optional(),
    }),
    z.strictObject({ type: z.literal('condition.remove'), characters, name }),

    z.strictObject({
      type: z.literal('fight.start'),
      foes: foeGroups(sheet).optional().describe('They join as it starts.'),
      scene: id
        .optional()
        .describe('The scene that they were prepared for, which has then used them.'),
    }),
    z.strictObject({ type: z.literal('fight.end') }),
    z.strictObject({ type: z.literal('turn.end'), by: id }),
    // It names the turn, so that a second or a late skip never takes the next one.
    z.strictObject({ type: z.literal('turn.skip'), character: id, round: z.int() }),
    z.strictObject({ type: z.literal('turn.reorder'), order: characters }),
    z.strictObject({
      type: z.literal('turn.limit'),
      seconds: z.int().min(5).max(ENCOUNTER_LIMITS.turnSeconds).nullable(),
    }),
    z.strictObject({ type: z.literal('prompt.pass'), prompt: id }),
  ] as const;
}

export type FoeGroup<Sheet extends BaseSheet = BaseSheet> = z.infer<
  ReturnType<typeof foeGroup<Sheet>>
>;
export type Prepared<Sheet extends BaseSheet = BaseSheet> = z.infer<
  ReturnType<typeof preparedSchema<Sheet>>
>;
export type EncounterCommand<Sheet extends BaseSheet = BaseSheet> = z.infer<
  ReturnType<typeof encounterCommands<Sheet>>[number]
>;
export type CommandOf<Type> = Extract<EncounterCommand, { type: Type }>;

export const isEncounterCommand = among<EncounterCommand>(encounterCommands(baseSheet));
