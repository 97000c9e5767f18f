import { isString } from '../ui/shape.ts';
import { Stored } from '../ui/stored.svelte.ts';

/** Kept from the link to the host's page. It is empty in everybody else's browser. */
export const hostKey = new Stored('host-key', isString, '');

/** What opens a new session: the key that was typed, or else the one that this browser keeps. */
export function creationKey(typed = ''): string {
  return keyIn(typed) || hostKey.value;
}

/** The key in a pasted link to the host's page. Anything else is taken for a key itself. */
export function keyIn(pasted: string): string {
  return /\/host#([\w-]+)/.exec(pasted)?.[1] ?? pasted;
}
