/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- the types are inferred from these schemas */
import { holding, LIMITS, name, picture, words } from '@roundkeeper/protocol';
import * as z from 'zod';
import { ENCOUNTER_LIMITS } from './limits.ts';

/** What every game's sheet has. A form is a sheet without phases, such as those inside one. */
export const baseForm = z.object({
  name,
  portrait: picture.optional(),
  /** As a foe, it has a large card on the stage. Everybody sees that, and nobody its phases. */
  boss: z.boolean().optional(),
});
export type BaseForm = z.infer<typeof baseForm>;

function phaseOf<Form extends BaseForm>(form: z.ZodType<Form>) {
  const group = z.strictObject({
    sheet: form,
    count: z.int().min(1).max(LIMITS.characters).default(1),
  });
  return z.strictObject({
    at: z.int().min(1).max(99).describe('It begins at this percentage of health, or below.'),
    line: holding('note', words(LIMITS.line)).optional(),
    sheet: form.optional().describe('The sheet from then on. Health stays as it was.'),
    reinforcements: z.array(group).max(LIMITS.characters).optional(),
  });
}
export type Phase<Form extends BaseForm = BaseForm> = z.infer<ReturnType<typeof phaseOf<Form>>>;

/** The `phases` field of a game's sheet: those that are still to come. */
export function phasesOf<Form extends BaseForm>(form: z.ZodType<Form>) {
  return z.array(phaseOf(form)).max(ENCOUNTER_LIMITS.phases).optional();
}

/** In the order in which they begin. */
export function inOrder<P extends Pick<Phase, 'at'>>(phases: P[] = []): P[] {
  return phases.toSorted((a, b) => b.at - a.at);
}

export function withoutPhases<Sheet extends BaseForm & { phases?: unknown }>(sheet: Sheet): Sheet {
  if (!('phases' in sheet)) return sheet;
  const form = { ...sheet };
  delete form.phases;
  return form;
}

/** Every sheet that these phases hold. */
export function formsIn<Form extends BaseForm>(phases: Phase<Form>[] = []): Form[] {
  return phases.flatMap(({ sheet, reinforcements = [] }) => [
    ...(sheet ? [sheet] : []),
    ...reinforcements.map((group) => group.sheet),
  ]);
}

export function withForms(phases: Phase[], change: (form: BaseForm) => BaseForm): Phase[] {
  return phases.map(({ at, line, sheet, reinforcements }) => ({
    at,
    ...(line && { line }),
    ...(sheet && { sheet: change(sheet) }),
    ...(reinforcements && {
      reinforcements: reinforcements.map((group) => ({ ...group, sheet: change(group.sheet) })),
    }),
  }));
}
