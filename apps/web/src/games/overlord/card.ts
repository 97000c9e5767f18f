import Crown from '@lucide/svelte/icons/crown';
import type { GameCard } from '../contract.ts';

export default {
  id: 'overlord',
  name: 'Overlord',
  order: 1,
  tagline: 'Dark fantasy, in rounds',
  blurb:
    'Play a guild of level-100 monsters and heroes, straight from their sheets. Roll under a stat to strike, then spend your classes to bend the dice.',
  icon: Crown,
  accent: { dark: '#e9b959', light: '#7d5000' },
  font: 'Cinzel, Inter, Georgia, serif',
  starts: [
    {
      label: 'Try a fight',
      session: { trial: true, houseRules: { shortVitality: true } },
    },
  ],
  adventure: 'The Stolen Morning: the sun has not risen for nine days, by order of your guild.',
} satisfies GameCard;
