import * as z from 'zod';
import { changesBetween } from './diff.ts';

/** What a field holds. Muting, taking out, storage and the clean-up of pictures go by this. */
export type Mark =
  /** A person's prose. Each writing is stored once, apart from the log, and can be erased alone. */
  | 'passage'
  /** What a person has called something. The rules tell things apart by it. */
  | 'name'
  /** A person's words on a sheet or about a move, which are copied wherever the sheet goes. */
  | 'note'
  /** A line that the rules have composed, and that may quote any of those three. */
  | 'wording'
  /** The id of an uploaded picture. */
  | 'picture'
  /** A large object, such as a sheet. It is stored once, however many rows and snapshots hold it. */
  | 'document';

const marks = z.registry<{ mark: Mark }>();

/** A copy of the schema, marked. The mark outlasts added checks, but not `extend`. */
export function holding<Schema extends z.ZodType>(mark: Mark, schema: Schema): Schema {
  const copy = schema.clone();
  marks.add(copy, { mark });
  if (mark === 'document') checkOnce(copy);
  return copy;
}

/**
 * A stored document is one frozen object, which a small row may refer to thousands of times. Once
 * the schema has passed it unchanged, `checkInput` does not go through it again. Zod has no public
 * hook for this.
 */
function checkOnce({ _zod: internals }: z.ZodType): void {
  const passed = new WeakSet<object>();
  const { run } = internals;

  internals.run = (payload, context) => {
    const { value } = payload;
    const isShared = 'sharesDocuments' in context && isObject(value) && Object.isFrozen(value);
    if (!isShared) return run(payload, context);
    if (passed.has(value)) return payload;

    const result = run(payload, context);
    if (result instanceof Promise || result.issues.length > 0) return result;
    if (isObject(result.value) && changesBetween(value, result.value).length === 0) {
      passed.add(value);
      result.value = value;
    }
    return result;
  };
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

export function markOf(schema: z.core.$ZodType): Mark | undefined {
  return marks.get(schema)?.mark;
}

/** The fields of events and states, whose text was checked when its command came. */
export const stored = {
  passage: holding('passage', z.string()),
  name: holding('name', z.string()),
  note: holding('note', z.string()),
  wording: holding('wording', z.string()),
};
