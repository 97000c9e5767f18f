import type * as z from 'zod';
import { refuse, type Refusal } from './refusal.ts';

const MOST_PROBLEMS_NAMED = 3;
const LONGEST_PROBLEM = 300;

/**
 * Left to itself, zod describes every fault of every item, which for a long list of junk takes
 * minutes and gigabytes. This is the switch that its own `validate` uses to stop at the first.
 */
const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };
const CONTEXT = { ...FIRST_FAULT, sharesDocuments: true };

export type Checked<Data> =
  { data: Data; refusal?: undefined } | { data?: undefined; refusal: Refusal };

/**
 * Parses what came from outside. A refusal names the field and the cause. A frozen document in the
 * input may be in the data as it is, and not as a copy.
 */
export function checkInput<Data>(
  schema: z.ZodType<Data>,
  input: unknown,
  describe = refuseInput,
): Checked<Data> {
  try {
    const parsed = schema.safeParse(input, CONTEXT);
    return parsed.success ? parsed : { refusal: describe(parsed.error) };
  } catch (error) {
    // A value out of range does not stop zod, and enough of them overflow its stack.
    if (!(error instanceof RangeError)) throw error;
    return { refusal: refuse('bad_input', 'A list has too many wrong items to name', 'invalid') };
  }
}

export function refuseInput(error: z.ZodError): Refusal {
  const problems = error.issues.slice(0, MOST_PROBLEMS_NAMED).map(({ path, message }) => {
    const problem = path.length === 0 ? message : `${path.join('.')}: ${message}`;
    return problem.length > LONGEST_PROBLEM ? `${problem.slice(0, LONGEST_PROBLEM)}…` : problem;
  });
  return refuse('bad_input', problems.join('; '), 'invalid');
}
