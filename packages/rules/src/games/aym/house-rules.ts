import * as z from 'zod';
import type { Preset, Switch } from '../../game/house-rules.ts';
import { AYM_LIMITS } from './limits.ts';

export const houseRules = z.strictObject({
  mode: z.enum(['campaign', 'chat']).default('campaign'),
  budget: z.int().min(0).max(AYM_LIMITS.pointsInStat).default(100),
  oneAttack: z.boolean().default(false),
  firstBlood: z.boolean().default(false),
  approveSheets: z.boolean().default(false),
});
export type Rules = z.infer<typeof houseRules>;

export const switches: Record<keyof Rules, Switch> = {
  mode: {
    kind: 'choice',
    label: 'Kind of game',
    help:
      'A chat battle is lost at 10 HP, and everything resets after it. ' +
      'A campaign keeps its wounds, fights to 0 HP, and has Advance and Retreat. ' +
      'A change puts everybody at full HP, and joins or splits the party.',
    choices: [
      { value: 'campaign', label: 'Campaign' },
      { value: 'chat', label: 'Chat battle' },
    ],
  },
  budget: {
    kind: 'number',
    label: 'Starting points',
    help: 'What a new character may spend. Ten points buy a die, and a thousand a level.',
    min: 0,
    max: AYM_LIMITS.pointsInStat,
  },
  oneAttack: {
    kind: 'toggle',
    label: 'One attack a turn',
    help: 'The Basic action or the Special action may attack, but not both.',
  },
  firstBlood: {
    kind: 'toggle',
    label: 'First blood beats the frail',
    help: 'In a chat battle, any damage beats a character with only 10 HP. Otherwise they last to 0.',
  },
  approveSheets: {
    kind: 'toggle',
    label: 'Approve every sheet',
    help: 'The GM, or a vote, passes each sheet before it fights, even one with no extras.',
  },
};

export const presets: Preset<Rules>[] = [
  { name: 'Campaign', help: 'A story with a GM, from 100 points.', rules: {} },
  { name: 'Chat battle', help: 'A quick duel or brawl. It needs no GM.', rules: { mode: 'chat' } },
  {
    name: 'Clash of titans',
    help: 'A chat battle on 10,000 points: FFU-Tier finishers and hundreds of dice.',
    rules: { mode: 'chat', budget: 10_000 },
  },
];
