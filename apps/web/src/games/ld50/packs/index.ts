export interface Pack {
  name: string;
  /** A plain list, fetched only when it is chosen. */
  load: () => Promise<{ default: string }>;
}

/** Each has a hundred words, so that a group with real dice can roll a d100. */
export const PACKS: Pack[] = [
  { name: 'Fairy tale', load: () => import('./fairy-tale.txt?raw') },
  { name: 'Sword and sorcery', load: () => import('./sword-and-sorcery.txt?raw') },
  { name: 'Horror', load: () => import('./horror.txt?raw') },
  { name: 'Space', load: () => import('./space.txt?raw') },
  { name: 'Noir', load: () => import('./noir.txt?raw') },
];
