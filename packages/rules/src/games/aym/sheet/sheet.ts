import { holding, LIMITS, name, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { baseForm, phasesOf } from '../../../encounter/boss.ts';
import { ENCOUNTER_LIMITS } from '../../../encounter/limits.ts';
import { AYM_LIMITS } from '../limits.ts';
import { leaning, rank, role, stat } from './enums.ts';

const limited = z.int().max(AYM_LIMITS.pointsInStat, `is more than ${AYM_LIMITS.pointsInStat}`);
const amount = limited.min(0, 'is below 0');
const points = amount.default(0);
const bought = limited.min(0, 'is less than the role starts with').default(0);
const detail = holding('note', text(LIMITS.name)).default('');
const note = holding('note', text(LIMITS.line)).default('');

export const reach = z.enum(['melee', 'ranged']);
export type Reach = z.infer<typeof reach>;

/** What an ability leaves on its target: dice added to one pool, or taken from it, for a time. */
export const affliction = z.strictObject({
  name,
  rounds: z.int().min(1).max(99),
  stat: stat.exclude(['hp']),
  dice: z.int().min(-AYM_LIMITS.addedDice).max(AYM_LIMITS.addedDice),
});
export type Affliction = z.infer<typeof affliction>;

export const ability = z.strictObject({
  name,
  note,
  rank,
  cost: amount,
  /** An `aid` is no attack: it reaches the user or allies, without a roll. */
  kind: z.enum(['physical', 'magical', 'aid']),
  reach: reach.default('ranged'),
  bonusDice: z.int().min(0).max(AYM_LIMITS.addedDice).default(0),
  /** An aid heals its targets by this much. An attack that connects heals its user. */
  healing: points,
  targets: z.int().min(1).max(ENCOUNTER_LIMITS.targets).default(1),
  condition: affliction.optional(),
  /** How often it works in one battle, if there is a limit. */
  uses: z.int().min(1).max(99).optional(),
  /** An FFU-Tier ability may name its own number to add to a dodge. */
  dodge: z.int().min(-AYM_LIMITS.pointsInStat).max(AYM_LIMITS.pointsInStat).optional(),
});
export type Ability = z.infer<typeof ability>;

export const skill = z.strictObject({ name, stat, ranks: amount });
export type Skill = z.infer<typeof skill>;

export const item = z.strictObject({
  name,
  note,
  /** `gear` is carried or worn, and has no use that the rules work out. */
  kind: z.enum(['gear', 'heal', 'harm']).default('gear'),
  amount: points,
  count: z.int().min(0).max(999).default(1),
});
export type Item = z.infer<typeof item>;

/** Moves name an ability, skill or item, so no two in a list may share a name. */
function entries<Entry extends { name: string }, Input>(entry: z.ZodType<Entry, Input>) {
  return z
    .array(entry)
    .max(AYM_LIMITS.sheetEntries, `has more than ${AYM_LIMITS.sheetEntries} entries`)
    .superRefine((all, context) => {
      const twin = all.find((one, at) => all.findIndex(({ name }) => name === one.name) < at);
      if (twin) context.addIssue(`has two entries named "${twin.name}"`);
    })
    .default(() => []);
}

const profile = z.strictObject({
  age: detail,
  species: detail,
  gender: detail,
  height: detail,
  weight: detail,
  hair: detail,
  eyes: detail,
  skin: detail,
  alignment: detail,
});

export const PROFILE_PARTS = profile.keyof().options;

export const PROFILE_NAMES: Record<(typeof PROFILE_PARTS)[number], string> = {
  age: 'Age',
  species: 'Species',
  gender: 'Gender',
  height: 'Height',
  weight: 'Weight',
  hair: 'Hair colour',
  eyes: 'Eye colour',
  skin: 'Skin colour',
  alignment: 'Alignment',
};

const fields = z.strictObject({
  ...baseForm.shape,
  class: detail,
  role,
  leaning: leaning.default('attack'),
  profile: profile.prefault({}),
  /** Points paid for each stat, on top of what the role gives. */
  bought: z
    .strictObject({
      physAtk: bought,
      physDef: bought,
      magAtk: bought,
      magDef: bought,
      speed: bought,
      hp: bought,
    })
    .prefault({}),
  /** How far each Basic attack reaches in a campaign. */
  reach: z
    .strictObject({ physical: reach.default('melee'), magical: reach.default('ranged') })
    .prefault({}),
  abilities: entries(ability),
  skills: entries(skill),
  inventory: entries(item),
});
export const sheet = holding('document', fields.extend({ phases: phasesOf(fields) }));
export type Sheet = z.infer<typeof sheet>;
/** A sheet as a person writes it, with whatever is usual left out. */
export type SheetDraft = z.input<typeof sheet>;
