import {
  isRunning,
  levelOf,
  READY_MADE,
  ROLES,
  type Aym,
  type Sheet,
} from '@roundkeeper/rules/games/aym';
import type { FightScreens } from '../../fight/screens.ts';
import { USUAL_TERMS } from './campaign/usual-terms.ts';
import Extras from './Extras.svelte';
import Badges from './fight/Badges.svelte';
import { moveButtons } from './fight/move-buttons.ts';
import Reactions from './fight/Reactions.svelte';
import TurnOptions from './fight/TurnOptions.svelte';

function describe(sheet: Sheet): string {
  const role = ROLES[sheet.role].name;
  return `Level ${levelOf(sheet)} ${sheet.class ? `${sheet.class}, ${role}` : role}`;
}

export const screens: FightScreens<Aym> = {
  health: 'HP',
  award: 'point',
  down: ({ rules }) => (rules.mode === 'chat' ? 'Beaten' : 'Defeated'),
  offersRematch: ({ rules }) => rules.mode === 'chat',
  offersStart: ({ tournament }) => isRunning(tournament),
  describe,
  moves: moveButtons,

  Badges,
  Options: TurnOptions,
  Reactions,
  Extras,

  checkTerms: { usual: USUAL_TERMS, loadFields: () => import('./campaign/CheckTerms.svelte') },

  loadKit: async () => (await import('./kit.ts')).kit,
  readyMade: READY_MADE,
  loadSheet: () => import('./sheet/SheetPage.svelte'),
  loadBuilder: () => import('./builder/Builder.svelte'),
};
