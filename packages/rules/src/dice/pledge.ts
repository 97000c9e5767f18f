import type { SeedProof } from '@roundkeeper/protocol';

/** The hash of a seed, as it was published before the seed was used. */
export type Pledge = Pick<SeedProof, 'secret' | 'index' | 'hash'>;

export interface WitnessedPeriod {
  /** The restore that began this period of play, if one did. */
  restore?: string;
  pledges: Pledge[];
  /** The salts that were sent, oldest first. */
  salts: string[];
}

/** What a browser noted down during play, and so need not take the file's word for. */
export interface Witnessed extends WitnessedPeriod {
  earlier?: WitnessedPeriod[];
}

/** A seed in use pledges itself and the one that will follow it. */
export function pledgesOf(
  secret: boolean,
  { index, hash, next }: { index: number; hash: string; next: string },
): Pledge[] {
  return [
    { secret, index, hash },
    { secret, index: index + 1, hash: next },
  ];
}
