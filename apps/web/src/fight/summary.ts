import { healthShare, inTheOpen, type EncounterView } from '@roundkeeper/rules/encounter';
import type { GameSummary } from '../games/contract.ts';

/** A fight's summary charts health as a share, which a band can stand in for. */
export function healthSummary(gauge: string): GameSummary {
  return {
    gauge,
    unit: '%',
    max: 100,
    read: ({ characters }: EncounterView) =>
      Object.values(characters)
        .filter(inTheOpen)
        .map((each) => ({
          id: each.id,
          name: each.name,
          value: Math.round(healthShare(each) * 100),
        })),
  };
}
