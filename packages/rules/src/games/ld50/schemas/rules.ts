import * as z from 'zod';

export const rules = z.strictObject({
  halveRelief: z.boolean().default(false),
  capTraining: z.boolean().default(false),
  separateCtd: z.boolean().default(false),
});
export type Rules = z.infer<typeof rules>;
