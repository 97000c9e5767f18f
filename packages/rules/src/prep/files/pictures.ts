import { id, LIMITS } from '@roundkeeper/protocol';
import * as z from 'zod';

/** The pictures that a file holds, in base64, under the ids by which the rest of it names them. */
export const pictures = z
  .array(z.strictObject({ id, data: z.base64('is not a whole picture') }))
  .max(LIMITS.pictures)
  .default([]);
export type Pictures = z.infer<typeof pictures>;
