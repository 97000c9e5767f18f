import { createContext } from 'svelte';

/** Brings the Oracle up over the scene. */
export const [useAskOracle, provideAskOracle] = createContext<() => void>();
