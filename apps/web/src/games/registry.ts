import type { GameCard, GameScreens } from './contract.ts';

const cardFiles = import.meta.glob<GameCard>('./*/card.ts', { eager: true, import: 'default' });
const screenFiles = import.meta.glob<GameScreens>('./*/index.ts', { import: 'default' });

export const cards = Object.values(cardFiles).sort((a, b) => a.order - b.order);

export function cardOf(game: string): GameCard | undefined {
  return cards.find(({ id }) => id === game);
}

export async function loadScreens(game: string): Promise<GameScreens> {
  const load = screenFiles[`./${game}/index.ts`];
  if (!load) throw new Error(`This page has no screens for the game "${game}".`);
  return load();
}
