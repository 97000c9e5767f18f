import { id, name, picture } from '@roundkeeper/protocol';
import * as z from 'zod';

/** What the table knows of a character in any game. Each game extends it. */
export const character = z.object({
  id,
  name,
  /** The seat that plays it. The GM plays the rest, or anybody does where there is no GM. */
  owner: id.nullable(),
  /** Only the GM knows that it is there. A move that leaves it hidden takes no step. */
  hidden: z.boolean().optional(),
  portrait: picture.optional(),
  /** It plays itself. */
  automatic: z.boolean().optional(),
});
export type Character = z.infer<typeof character>;
