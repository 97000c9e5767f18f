import type * as z from 'zod';

const PREFIX = 'roundkeeper.';

export function discard(name: string): void {
  try {
    localStorage.removeItem(PREFIX + name);
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}

/** A value that this browser keeps, and that its other tabs follow. */
export class Stored<Value> {
  readonly #key: string;
  #value: Value;

  constructor(name: string, schema: z.ZodType<Value>, initial: Value) {
    this.#key = PREFIX + name;

    const read = (): Value => {
      try {
        return schema.parse(JSON.parse(localStorage.getItem(this.#key) ?? ''));
      } catch {
        return initial;
      }
    };

    this.#value = $state.raw(read());
    addEventListener('storage', ({ key }) => {
      if (key === this.#key) this.#value = read();
    });
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full. The value still lasts as long as the page does.
    }
  }
}
