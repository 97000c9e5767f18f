import type { RefusalCode } from '@roundkeeper/protocol';

/** Why notation cannot be rolled. It never leaves this folder: callers get a refusal. */
export class NotationError extends Error {
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = 'invalid') {
    super(message);
    this.code = code;
  }
}

/** Works through notation from left to right, in any letter case. */
export class Reader {
  readonly text: string;
  at = 0;

  constructor(text: string) {
    this.text = text;
  }

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** Moves past a pattern that begins with `^`, if it comes next, and gives it without spaces. */
  take(pattern: RegExp): string | undefined {
    const found = pattern.exec(this.rest.toLowerCase())?.[0];
    this.at += found?.length ?? 0;
    return found?.trim();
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
