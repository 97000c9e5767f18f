import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import { aym } from '@roundkeeper/rules/aym';
import { healthSummary } from '../../fight/summary.ts';
import type { GameScreens } from '../contract.ts';
import './arcade.css';
import { counts } from './fight/counting.ts';
import Play from './Play.svelte';
import Stage from './Stage.svelte';

export default {
  game: aym,
  Play,
  Stage,
  panels: [{ label: 'How to play', icon: GraduationCap, load: () => import('./HowToPlay.svelte') }],
  summary: healthSummary('HP'),
  lit: counts,
} satisfies GameScreens;
