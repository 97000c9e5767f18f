import Gem from '@lucide/svelte/icons/gem';
import PawPrint from '@lucide/svelte/icons/paw-print';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

/** What the Oracle can put in a room, and how the map draws it. */
export const FINDS = [
  { topic: 'monster', icon: PawPrint, colour: 'var(--bad)' },
  { topic: 'trap', icon: TriangleAlert, colour: 'var(--warn)' },
  { topic: 'treasure', icon: Gem, colour: 'var(--info)' },
] as const;
