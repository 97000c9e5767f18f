import { stored } from '@roundkeeper/protocol';
import * as z from 'zod';

/** A fact that an edit changed, added (no `from`) or removed (no `to`). Free text may have neither. */
export const factChange = z.object({
  label: stored.wording,
  from: stored.wording.optional(),
  to: stored.wording.optional(),
});
export type FactChange = z.infer<typeof factChange>;
