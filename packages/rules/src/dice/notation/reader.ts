import { refuse, type Refusal } from '@roundkeeper/protocol';

/** Why notation cannot be rolled. It never leaves this folder: callers get a refusal. */
export class NotationError extends Error {
  readonly refusal: Refusal;

  constructor(message: string, code: 'invalid' | 'limit' = 'invalid') {
    super(message);
    this.refusal =
      code === 'limit'
        ? refuse('roll_too_large', message, 'limit')
        : refuse('bad_notation', message, 'invalid');
  }
}

const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Undoes what keyboards, word processors and web pages do to signs, and leaves each character in
 * its place. Unicode's own normalisation would turn `d6²` into `d62`.
 */
function inPlainSigns(typed: string): string {
  return typed
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, (unseen) => ' '.repeat(unseen.length))
    .replace(/[‐-―−﹣➖]|(?<=[\d\s])ー/g, '-')
    .replace(/[﹢➕]/g, '+')
    .replace(/[×✕✖∗⋅∙]/g, '*')
    .replace(/[÷∕⁄➗]/g, '/');
}

/** Works through notation from left to right, in any letter case. */
export class Reader {
  readonly text: string;
  at = 0;
  /** What has been read so far, apart: the formula, and its labels as they were typed. */
  formula = '';
  readonly labels: string[] = [];
  readonly #typed: string;

  constructor(typed: string) {
    this.#typed = typed;
    this.text = inPlainSigns(typed);
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Moves past a pattern that begins with `^`, if it comes next, and gives it without spaces. */
  take(pattern: RegExp): string | undefined {
    const found = pattern.exec(this.rest.toLowerCase())?.[0];
    if (found === undefined) return undefined;

    this.formula += this.rest.slice(0, found.length);
    this.at += found.length;
    return found.trim();
  }

  takeLabel(length: number): void {
    this.labels.push(this.#typed.slice(this.at, this.at + length));
    this.at += length;
  }

  /** Moves past whichever key of a table comes next. */
  takeKey<Key extends string>(pattern: RegExp, table: Record<Key, unknown>): Key | undefined {
    const found = this.take(pattern);
    const isKey = (key: string): key is Key => Object.hasOwn(table, key);
    return found !== undefined && isKey(found) ? found : undefined;
  }

  number(pattern = /^\d+/): number | undefined {
    const digits = this.take(pattern);
    return digits === undefined ? undefined : Number(digits);
  }

  expected(what: string): never {
    const read = this.text.slice(0, this.at).trim();
    const place = read === '' ? 'to begin with' : `after "${read}"`;
    const found = this.rest.trim() === '' ? '' : `, not "${this.rest.trim()}"`;
    throw new NotationError(`Expected ${what} ${place}${found}`);
  }
}
