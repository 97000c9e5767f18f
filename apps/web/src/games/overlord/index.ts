import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import { waits } from '@roundkeeper/rules/encounter';
import { healthSummary } from '../../fight/summary.ts';
import type { GameScreens } from '../contract.ts';
import Play from './Play.svelte';
import Stage from './Stage.svelte';

export default {
  game: { id: 'overlord', waits },
  Play,
  Stage,
  summary: {
    ...healthSummary('Vitality'),
    lowIsLucky: ({ label }) => label !== 'Damage' && label !== 'Tiebreak',
  },
  panels: [{ label: 'How to play', icon: GraduationCap, load: () => import('./HowToPlay.svelte') }],
} satisfies GameScreens;
