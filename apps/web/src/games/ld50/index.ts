import BookOpen from '@lucide/svelte/icons/book-open';
import Drama from '@lucide/svelte/icons/drama';
import GraduationCap from '@lucide/svelte/icons/graduation-cap';
import Skull from '@lucide/svelte/icons/skull';
import { actions, waits, withEpitaphs, type State } from '@roundkeeper/rules/games/ld50';
import type { GameScreens } from '../contract.ts';
import { carryOldDraftsOver } from './old-drafts.ts';
import Play from './Play.svelte';
import { TABLES } from './setup/tables-panel.ts';
import Stage from './Stage.svelte';
import { stepsOf } from './steps.ts';
import './storybook.css';

carryOldDraftsOver();

export default {
  game: { id: 'ld50', waits, actions },
  Play,
  Stage,
  steps: stepsOf,
  corrected: withEpitaphs,
  summary: {
    gauge: 'Chance To Die',
    scale: 20,
    read: ({ characters }: State) =>
      Object.values(characters).map(({ id, name, ctd }) => ({ id, name, value: ctd })),
  },
  panels: [
    { label: 'How to play', icon: GraduationCap, load: () => import('./HowToPlay.svelte') },
    { label: 'The story so far', icon: BookOpen, load: () => import('./book/Book.svelte') },
    { label: 'Graveyard', icon: Skull, load: () => import('./graves/Graveyard.svelte') },
    { label: 'People', icon: Drama, load: () => import('../../scenes/prepare/People.svelte') },
    TABLES,
  ],
} satisfies GameScreens;
