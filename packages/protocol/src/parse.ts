import type * as z from 'zod';
import { refuse, type Refusal } from './refusal.ts';

const MOST_PROBLEMS_NAMED = 3;

/** Turns a failed parse into a refusal that names the field and the cause. */
export function refuseInput(error: z.ZodError): Refusal {
  const problems = error.issues.slice(0, MOST_PROBLEMS_NAMED).map((issue) => {
    const field = issue.path.join('.');
    return field === '' ? issue.message : `${field}: ${issue.message}`;
  });
  return refuse(problems.join('; '), 'invalid');
}
