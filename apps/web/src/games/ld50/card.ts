import Feather from '@lucide/svelte/icons/feather';
import type { GameCard } from '../contract.ts';

export default {
  id: 'ld50',
  name: 'LD50',
  order: 3,
  tagline: 'A story on one die',
  blurb:
    'Tell a tale from two rolled words at a time, alone or with friends. Your hero has no hit points, only a rising Chance To Die.',
  icon: Feather,
  accent: { dark: '#b4dd62', light: '#3d6208' },
  font: 'Fraunces, Georgia, serif',
  starts: [
    { label: 'Start a story', session: { name: 'My tales', trial: true, gm: false, timed: false } },
  ],
} satisfies GameCard;
