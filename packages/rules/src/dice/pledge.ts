import { seedProof } from '@roundkeeper/protocol';
import * as z from 'zod';

/** The hash of a seed, as it was published before the seed was used. */
export const pledge = seedProof.pick({ secret: true, index: true, hash: true });
export type Pledge = z.infer<typeof pledge>;

const period = z.object({
  /** The restore that began this period of play, if one did. */
  restore: z.string().optional(),
  pledges: z.array(pledge),
  /** The salts that were sent, oldest first. */
  salts: z.array(z.string()),
});

/** What a browser noted down during play, and so need not take the file's word for. */
export const witnessed = period.extend({ earlier: z.array(period).optional() });
export type Witnessed = z.infer<typeof witnessed>;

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
