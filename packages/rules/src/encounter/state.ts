import { id, name, picture, stored, type Id } from '@roundkeeper/protocol';
import * as z from 'zod';
import { character } from '../game/character.ts';
import type { HouseRules } from '../game/house-rules.ts';
import { baseForm, phasesOf } from './boss.ts';
import { stageFields, type Staged } from '../game/scene.ts';

const round = z.int().nonnegative();

/** What every game's sheet has. A game marks its whole sheet as a `document`. */
export const baseSheet = baseForm.extend({ phases: phasesOf(baseForm) });
export type BaseSheet = z.infer<typeof baseSheet>;

/** The fields of a combatant that hold the game's own sheets. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- inferred from the schemas
export function sheetFields<Sheet extends BaseSheet>(sheet: z.ZodType<Sheet>) {
  const begun = z.object({
    at: z.int(),
    line: stored.note.optional(),
    /** The blow that set it off, an amendment of which can take it back. */
    blow: id.optional(),
    /** These two are as they were before it. */
    name,
    sheet,
  });
  return { sheet, past: z.array(begun).optional().describe('The phases that have begun.') };
}

/** A combatant has one condition of each name. */
export const condition = z.object({
  name,
  /** The last round of it. Without one, it lasts until somebody removes it. */
  through: round.optional(),
  /** In that last round it ends early, as its bearer's turn begins. */
  untilTurn: z.literal(true).optional(),
  /** It was given after a victory, so its rounds are those of the fight to come. */
  nextFight: z.literal(true).optional(),
  /** What it does, in the game's own terms. Everybody who sees the bearer sees this. */
  effect: z.record(z.string(), z.number()).optional(),
});
export type Condition = z.infer<typeof condition>;

/** An initiative score, followed by each roll that has broken a tie in this fight. */
export const rank = z.array(z.number());
export type Rank = z.infer<typeof rank>;

export const standing = z.object({
  /** The name of its team. A fight has any number of sides. */
  side: name,
  hidden: character.shape.hidden,
  /** Only the GM sees its stats and its rolls. */
  veiled: z.boolean().optional(),
  /** Only the GM sees its health as a number. */
  banded: z.boolean().optional(),
  /** It sits fights out. */
  benched: z.boolean().optional(),
  automatic: z.boolean().optional(),
});

/** Each game extends this with its own sheet, and with whatever else changes in play. */
export const combatant = character.extend({
  ...standing.shape,
  ...sheetFields(baseSheet),
  /** Everybody sees the phases that it has to come, since its table has no GM. */
  phasesOpen: z.literal(true).optional(),
  /** The phase that brought it as a reinforcement. */
  calledBy: id.optional(),
  /** It is benched only until the fight ends. */
  watching: z.literal(true).optional(),
  /** It leaves the table if it is down when a fight ends. */
  foe: z.literal(true).optional(),
  /** It leaves the table when the fight ends. */
  summoned: z.literal(true).optional(),
  /** Health lost, so that editing the sheet moves the maximum and keeps the wounds. */
  lost: z.int().nonnegative(),
  down: z.literal(true).optional(),
  conditions: z.array(condition),
  rank: rank.optional(),
  /** The GM or a vote has approved this sheet. */
  approved: z.literal(true).optional(),
  /** The opposing seats that have accepted this sheet. */
  acceptedBy: z.array(id).optional(),
});
export type Combatant = z.infer<typeof combatant>;

/** A combatant's health after a blow or a cure. A game embeds these in its own events. */
export const wound = z.object({
  id,
  lost: z.int().nonnegative(),
  down: z.literal(true).optional(),
  /** What health really changed by, if not by the amount dealt. It can betray a secret total. */
  actual: z.object({ change: z.int(), secret: z.literal(true).optional() }).optional(),
});
export type Wound = z.infer<typeof wound>;

/** A question that holds up the fight until it is answered, passed or timed out. */
export const prompt = z.object({
  id,
  /** The game's own word for what is being asked. */
  kind: z.string(),
  on: id,
  /** Finishes "Waiting for Vex to …". */
  task: stored.wording,
  seconds: z.int().positive(),
});
export type Prompt = z.infer<typeof prompt>;

export const roundOrder = z.object({
  round,
  /** Everybody in the open, fallen or not. Those before the active one have had their turn. */
  order: z.array(id),
  /** A number that the game fixes as each round begins. */
  scale: z.number().optional(),
});

export const expiry = z.object({ character: id, condition });

/** What a fight takes from the scene that it begins in. */
export const setting = z.object({ title: stored.passage.optional(), picture: picture.optional() });

const fight = roundOrder.extend({
  id,
  ...setting.shape,
  active: id.nullable(),
  /** How often the order has been changed by hand, which tells one wait from an earlier one. */
  shifts: z.int().nonnegative(),
  /** The active turn ends as soon as the open prompts close. */
  ending: z.literal(true).optional(),
  /** The winner is null if nobody is left standing. */
  outcome: z.object({ winner: name.nullable() }).optional(),
  /** All that the end of the last turn changed, so that an amendment can take it back. */
  earlier: z
    .object({
      active: id,
      round: roundOrder.optional(),
      scores: z.record(id, z.number()).optional(),
      expired: z.array(expiry).optional(),
    })
    .optional(),
});
export type Fight = z.infer<typeof fight>;

/** The fields that a game spreads into its state's schema, beside `rules` and `characters`. */
export const encounterFields = {
  ...stageFields,
  fight: fight.nullable(),
  prompts: z.array(prompt),
  /** The turn timer, if there is one. */
  turnSeconds: z.int().positive().nullable(),
};

export interface EncounterState<
  C extends Combatant = Combatant,
  Rules = HouseRules,
> extends Staged {
  rules: Rules;
  characters: Record<Id, C>;
  fight: Fight | null;
  prompts: Prompt[];
  turnSeconds: number | null;
}
