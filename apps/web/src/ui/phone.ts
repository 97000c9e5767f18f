import { MediaQuery } from 'svelte/reactivity';

/** Whether the screen is as narrow as a phone's. */
export const phone = new MediaQuery('(width < 40rem)');
