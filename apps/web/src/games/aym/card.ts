import Zap from '@lucide/svelte/icons/zap';
import type { GameCard } from '../contract.ts';

const houseRules = { mode: 'chat' };

export default {
  id: 'aym',
  name: 'AYM',
  order: 2,
  tagline: 'Anything goes, by the fistful',
  blurb:
    'Spend points on any fighter you can dream up, then throw pools of ten-sided dice. Duel a friend in five minutes, or run a whole campaign.',
  icon: Zap,
  accent: { dark: '#4fdcec', light: '#006573' },
  font: '"Chakra Petch", system-ui, sans-serif',
  starts: [
    {
      label: 'Challenge a friend',
      session: { name: 'Chat battle', gm: false, houseRules },
      invite: true,
    },
    { label: 'Try a brawl', session: { trial: true, gm: false, houseRules } },
  ],
  adventure: 'The Soup Is Loose: it is three hundred years old, and it has had enough.',
} satisfies GameCard;
