import {
  fullMana,
  isDead,
  levelOf,
  manaOf,
  RACE_NAMES,
  readyMade,
  type OverlordTypes,
  type Sheet,
} from '@roundkeeper/rules/games/overlord';
import type { FightScreens } from '../../fight/screens.ts';
import Badges from './Badges.svelte';
import Reactions from './classes/Reactions.svelte';
import { buttonsFor } from './moves/buttons.ts';
import Options from './moves/Options.svelte';
import { netImpacts } from './net-impacts.ts';
import Extras from './scenes/Extras.svelte';

function describe(sheet: Sheet): string {
  const calling = sheet.jobClasses[0] ?? sheet.racialClasses[0];
  return `Level ${levelOf(sheet)} ${calling?.name ?? RACE_NAMES[sheet.race]}`;
}

export const screens: FightScreens<OverlordTypes> = {
  health: 'Vitality',
  award: 'level',
  down: ({ rules }, fighter) => (isDead(fighter, rules) ? 'Dead' : 'Knocked out'),
  describe,
  pools(fighter) {
    if (!fighter.sheet) return [];
    const set = (mana: number) => ({ type: 'mana.set', character: fighter.id, mana }) as const;
    return [{ label: 'Mana', value: manaOf(fighter), max: fullMana(fighter.sheet.stats), set }];
  },
  moves: buttonsFor,
  impacts: netImpacts,

  Badges,
  Options,
  Reactions,
  Extras,

  checkTerms: {
    usual: { difficulty: 0 },
    loadFields: () => import('./campaign/CheckTerms.svelte'),
  },

  readyMade,
  loadKit: async () => (await import('./kit.ts')).kit,
  loadSheet: () => import('./sheet/SheetPage.svelte'),
  loadBuilder: () => import('./sheet/Builder.svelte'),
};
