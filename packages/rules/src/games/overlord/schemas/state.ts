import { id, name, stored } from '@roundkeeper/protocol';
import * as z from 'zod';
import { lootFields } from '../../../campaign/schemas.ts';
import { combatant, encounterFields, sheetFields } from '../../../encounter/index.ts';
import { houseRules } from '../house-rules.ts';
import { activeStat, sheet } from '../sheet/sheet.ts';
import { result } from './result.ts';

const count = z.int().nonnegative();

/** A physical action acts on Evasion, and any other on Special. */
export const actionKind = z.enum(['physical', 'other']);
export type ActionKind = z.infer<typeof actionKind>;

/** What happens in place of the question, when a class could prevent a knockout. */
export const standingOrder = z.enum(['ask', 'save', 'never']);

export const pastDeclaration = z.object({ round: count, kind: actionKind });

export const fighter = combatant.extend({
  ...sheetFields(sheet),
  /** Counted from full, so that editing MP moves the maximum and keeps what was spent. */
  manaSpent: count,
  /** Until its owner chooses, it declares whichever stat is higher. */
  declared: actionKind.optional(),
  /** The declaration that holds for the round in which it was changed. */
  wasDeclared: pastDeclaration.optional(),
  /** The names of the classes spent in this fight, and of those spent outside one. */
  spent: z.array(stored.name),
  spentInScene: z.array(stored.name),
  standingOrder,
  /** Who called up a summoned creature, which follows their standing order. */
  summoner: id.optional(),
  sasuga: count,
  sasugaAwarded: count,
  /** Levels that were awarded, and are still to be spent. */
  awarded: count.optional(),
});
export type Fighter = z.infer<typeof fighter>;

export const coup = z.object({ id, by: id, name, text: stored.passage });

/** A check that is called for, and the characters who have rolled it. */
export const call = z.object({
  task: stored.passage,
  stat: activeStat.optional(),
  difficulty: z.int(),
  grade: z.string().optional(),
  answered: z.array(id),
});
export type Call = z.infer<typeof call>;

export const state = z.object({
  rules: houseRules,
  characters: z.record(id, fighter),
  ...encounterFields,
  ...lootFields,
  challenge: call.optional(),
  last: result.optional(),
  /** The scene's latest coup, which an opposing Sasuga point can still cancel. */
  coup: coup.optional(),
});
export type State = z.infer<typeof state>;
