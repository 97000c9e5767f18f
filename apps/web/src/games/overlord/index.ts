import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import { waits } from '@roundkeeper/rules/encounter';
import { stepsOf } from '@roundkeeper/rules/games/overlord';
import { isResult } from '../../fight/stage/staged-result.ts';
import { healthSummary } from '../../fight/summary.ts';
import type { GameScreens } from '../contract.ts';
import Play from './Play.svelte';
import { sigilOf } from './sigils.ts';
import Stage from './Stage.svelte';

export default {
  game: { id: 'overlord', waits },
  Play,
  Stage,
  sigil: sigilOf,
  isResult,
  steps: stepsOf,
  summary: healthSummary('Vitality'),
  panels: [{ label: 'How to play', icon: GraduationCap, load: () => import('./HowToPlay.svelte') }],
} satisfies GameScreens;
