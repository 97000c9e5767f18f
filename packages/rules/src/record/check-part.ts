import { checkInput, refuse, type Checked } from '@roundkeeper/protocol';
import * as z from 'zod';
import { faultsIn } from '../prep/files/faults.ts';

const LONGEST_PATH = 100;

/**
 * Checks one piece of an export. A refusal words its first fault as any other file's would be,
 * but offers no remedy, since nobody writes an export by hand.
 */
export function checkPart<Data>(schema: z.ZodType<Data>, part: unknown): Checked<Data> {
  return checkInput(schema, part, (error) => {
    const [fault] = faultsIn(error, part);
    const field = fault?.path.join('.').slice(0, LONGEST_PATH) || 'it';
    return refuse('damaged_export', `${field} ${fault?.complaint}`, 'invalid');
  });
}

/** The same schema, made fast for the many rows of a file. A page may not compile code. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  return z.config().jitless ? schema : z.compile(schema);
}
