import { createContext } from 'svelte';

/** Turns the page to the dungeon's map. */
export const [useShowDungeon, provideShowDungeon] = createContext<() => void>();
