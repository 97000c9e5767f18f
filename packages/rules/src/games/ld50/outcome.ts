import { NEW_BOON, NEW_WEAKNESS } from './bounds.ts';
import type { AspectSheet, Story } from './schemas/index.ts';

/** The aspect that the last roll's boon or complication can be written down as. */
export function aspectOnOffer({ outcome, scene }: Story): AspectSheet | undefined {
  if (!outcome || outcome.noted) return undefined;

  switch (outcome.result.verdict) {
    case 'complication':
      return { name: `Complication from scene ${scene}`, modifier: NEW_WEAKNESS };
    case 'boon':
      return { name: `Lucky break in scene ${scene}`, modifier: NEW_BOON };
    default:
      return undefined;
  }
}
