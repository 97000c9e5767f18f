/*
 * While the rules hold a person's prose, it is tagged with the id that it is stored under. The tag
 * goes wherever a rule copies or quotes the passage, so that erasing it reaches every copy and
 * nobody else's equal words. A tag with no id holds the rules' own words, which nothing erases.
 * Tags are control characters, which no command may contain.
 */

/* eslint-disable no-control-regex */

import { isFields } from '@roundkeeper/protocol';

const TAG_OPENS = '\u0001';
const TAGGED = /\u0001([\w.-]{1,64})\u0002([^\u0001-\u0003]*)\u0003/g;
const TAGGED_OR_FIXED = /\u0001([\w.-]{0,64})\u0002([^\u0001-\u0003]*)\u0003/g;
const ONLY_A_TAG = /^\u0001[\w.-]+\u0002\u0003$/;

/** What is shown where words were erased. */
export const ERASED = '[…]';

export interface Passage {
  id: string;
  /** Empty once it is erased, and in a stored row. */
  text: string;
}

export function tagged({ id, text }: Passage): string {
  return `${TAG_OPENS}${id}\u0002${text}\u0003`;
}

/** Tags words as the rules' own, so that they stay when somebody's equal name is taken out. */
export function fixed(text: string): string {
  return text === '' ? text : tagged({ id: '', text });
}

/** A template for a line that is stored: its own words are `fixed`, and what it quotes is not. */
export function phrase(own: TemplateStringsArray, ...quoted: unknown[]): string {
  return String.raw({ raw: own.map(fixed) }, ...quoted);
}

/** Whether this text is one passage, and that has been erased. */
export function isErased(text: string): boolean {
  return ONLY_A_TAG.test(text);
}

/** A JSON value as people read it: with no tags, and `gone` in the place of what was erased. */
export function plain<Value>(value: Value, gone = ERASED): Value {
  return replaceTags(value, TAGGED_OR_FIXED, ({ text }) => text || gone);
}

/** Gives each passage in a JSON value the text that `textOf` has for it. */
export function withTexts<Value>(value: Value, textOf: (passage: Passage) => string): Value {
  return replaceTags(value, TAGGED, (passage) => tagged({ id: passage.id, text: textOf(passage) }));
}

export function passagesIn(value: unknown): Passage[] {
  const found: Passage[] = [];
  withTexts(value, (passage) => {
    found.push(passage);
    return passage.text;
  });
  return found;
}

/** Changes the parts of a line that are in no tag. */
export function aroundPassages(line: string, change: (part: string) => string): string {
  return line
    .split(/(\u0001[^\u0003]*\u0003)/)
    .map((part) => (part.startsWith(TAG_OPENS) ? part : change(part)))
    .join('');
}

/** Large frozen objects that were found to hold no passage, such as sheets, which are shared. */
const untagged = new WeakSet<object>();
/** Noting every small object would cost more than walking it again. */
const FIELDS_WORTH_NOTING = 32;
let fieldsWalked = 0;

function holdsTag(value: unknown): boolean {
  if (typeof value === 'string') return value.includes(TAG_OPENS);
  if (Array.isArray(value)) return value.some(holdsTag);
  if (!isFields(value) || untagged.has(value)) return false;

  const start = fieldsWalked;
  for (const key in value) {
    fieldsWalked += 1;
    if (holdsTag(value[key])) return true;
  }
  if (fieldsWalked - start >= FIELDS_WORTH_NOTING && Object.isFrozen(value)) untagged.add(value);
  return false;
}

/** Whatever is left as it was stays the same object. */
function replaceTags<Value>(
  value: Value,
  tags: RegExp,
  replace: (passage: Passage) => string,
): Value {
  function walk(part: unknown): unknown {
    if (!holdsTag(part)) return part;
    if (typeof part === 'object' && part !== null) return mapParts(part, walk);
    return String(part).replace(tags, (_, id: string, text: string) => replace({ id, text }));
  }
  // Only strings change, and into strings.
  return walk(value) as Value;
}

/** Changes each item of a list or field of an object. It copies only if one of them differs. */
export function mapParts(
  whole: object,
  change: (part: unknown, key: string) => unknown,
  keys = Object.keys(whole),
): object {
  let copy: object | undefined;
  for (const key of keys) {
    const part: unknown = Reflect.get(whole, key);
    const changed = change(part, key);
    if (changed === part) continue;

    copy ??= Array.isArray(whole) ? [...whole] : { ...whole };
    Reflect.set(copy, key, changed);
  }
  return copy ?? whole;
}
