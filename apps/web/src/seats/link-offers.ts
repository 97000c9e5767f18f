import { discard, load, save } from '../ui/stored.svelte.ts';

/** Whoever opens a table holds a seat that nobody else can let them back into. */
export function offerLink(session: string): void {
  save(`offer.${session}`, true);
}

export function isLinkOffered(session: string): boolean {
  return load(`offer.${session}`) === true;
}

export function endLinkOffer(session: string): void {
  discard(`offer.${session}`);
}
