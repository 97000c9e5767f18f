import * as z from 'zod';
import type { Preset, Switch } from '../../game/index.ts';

export const houseRules = z.strictObject({
  shortVitality: z.boolean().default(false),
  ownRow: z.boolean().default(false),
  degreesLowerResistance: z.boolean().default(false),
  hitsAlwaysHurt: z.boolean().default(false),
  death: z.enum(['casual', 'hardcore']).default('casual'),
  classesOnDamageDice: z.boolean().default(false),
  sasuga: z.boolean().default(true),
  approveSheets: z.boolean().default(false),
});
export type Rules = z.infer<typeof houseRules>;

export const switches: Record<keyof Rules, Switch> = {
  shortVitality: {
    kind: 'toggle',
    label: 'Short Vitality',
    help: 'Vitality is 10 + HP ÷ 5 in place of HP + 10, which makes fights far shorter. Everybody keeps their share of it.',
  },
  ownRow: {
    kind: 'toggle',
    label: 'Everybody rolls their own dice',
    help: 'Each roller uses the dice for their own level, not those of the highest in the fight.',
  },
  degreesLowerResistance: {
    kind: 'toggle',
    label: 'Degrees lower Resistance',
    help: 'Each degree of success takes 10 off Resistance, as it does off Evasion.',
  },
  hitsAlwaysHurt: {
    kind: 'toggle',
    label: 'Every hit hurts',
    help: 'A hit deals at least 1 damage, however high the defence.',
  },
  death: {
    kind: 'choice',
    label: 'At 0 Vitality',
    help: 'Healing wakes the knocked out. Only a ruling brings back the dead. A change to Hardcore wakes the party first.',
    choices: [
      { value: 'casual', label: 'Casual: knocked out' },
      { value: 'hardcore', label: 'Hardcore: dead' },
    ],
  },
  classesOnDamageDice: {
    kind: 'toggle',
    label: 'Classes change damage dice',
    help: 'A class can be spent on the damage roll, point for point. One spell can then fell a boss.',
  },
  sasuga: {
    kind: 'toggle',
    label: 'Sasuga points',
    help: 'Points for good play, spent on a coup or on turning a fight for three rounds.',
  },
  approveSheets: {
    kind: 'toggle',
    label: 'Sheets need approval',
    help: "A player's new or changed sheet waits for the GM's word, or for a vote.",
  },
};

export const presets: Preset<Rules>[] = [
  {
    name: 'Quick fights',
    help: 'Short Vitality: a duel takes a few rounds.',
    rules: { shortVitality: true },
  },
  {
    name: 'Hardcore',
    help: 'The fallen stay dead, and every hit hurts.',
    rules: { death: 'hardcore', hitsAlwaysHurt: true },
  },
];
