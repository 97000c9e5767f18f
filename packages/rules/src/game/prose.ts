import type { FeedEntry } from '@roundkeeper/protocol';

/** What stands where a person's words were left out. */
export const ELIDED = '[…]';

export interface Text {
  text: string;
  /** The object or list that holds it, and under what name. */
  holder: object;
  field: string;
}

/** Every string in a command, an event or a state, however deep. */
export function textsIn(thing: unknown): Text[] {
  const texts: Text[] = [];

  function collect(holder: unknown): void {
    if (typeof holder !== 'object' || holder === null) return;

    for (const field of Object.keys(holder)) {
      const value: unknown = Reflect.get(holder, field);
      if (typeof value === 'string') texts.push({ text: value, holder, field });
      else collect(value);
    }
  }
  collect(thing);
  return texts;
}

/** What is written in these fields, which are a game's `prose`. */
export function proseIn(thing: unknown, fields: readonly string[] = []): Text[] {
  return textsIn(thing).filter(
    ({ text, field }) => fields.includes(field) && text !== '' && text !== ELIDED,
  );
}

/** Leaves these words out of an immer draft, or all of its prose if none are named. */
export function elide(
  draft: unknown,
  fields: readonly string[] = [],
  words?: ReadonlySet<string>,
): void {
  for (const { text, holder, field } of proseIn(draft, fields)) {
    if (!words || words.has(text)) Reflect.set(holder, field, ELIDED);
  }
}

/**
 * Prose is a `story` entry, or is quoted after a colon or at the start of a move. A vote may also
 * quote it in its detail.
 */
export function showsProse(entry: Pick<FeedEntry, 'kind' | 'text' | 'detail'>): boolean {
  const { kind, text, detail = [] } = entry;
  if (kind === 'story') return true;
  if (kind === 'table' && detail.some(quotesProse)) return true;

  // The verdict of a vote only repeats its question.
  if (kind !== 'move' && text.startsWith('“')) return false;
  return quotesProse(text);
}

function quotesProse(line: string): boolean {
  return /(^|: )“/.test(line.replaceAll(`“${ELIDED}”`, ELIDED));
}
