import { seedProof } from '@roundkeeper/protocol';
import type * as z from 'zod';

/** The hash of a seed, as it was published before the seed was used. */
export const pledge = seedProof.pick({ secret: true, index: true, hash: true });
export type Pledge = z.infer<typeof pledge>;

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
