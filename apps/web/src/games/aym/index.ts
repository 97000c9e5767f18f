import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import { waits } from '@roundkeeper/rules/encounter';
import { stepsOf } from '@roundkeeper/rules/games/aym';
import { isResult } from '../../fight/stage/staged-result.ts';
import { healthSummary } from '../../fight/summary.ts';
import type { GameScreens } from '../contract.ts';
import './arcade.css';
import { counts } from './fight/counting.ts';
import Play from './Play.svelte';
import Stage from './Stage.svelte';

export default {
  game: { id: 'aym', waits },
  Play,
  Stage,
  panels: [{ label: 'How to play', icon: GraduationCap, load: () => import('./HowToPlay.svelte') }],
  summary: healthSummary('HP'),
  isResult,
  steps: stepsOf,
  lit: counts,
} satisfies GameScreens;
