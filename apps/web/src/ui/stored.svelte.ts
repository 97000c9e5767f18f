import type { Shape } from './shape.ts';

const PREFIX = 'roundkeeper.';

/** Browsers can block storage, and it can be full. A value then lasts as long as the page does. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load<Value>(name: string): Value | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? ''));
}

/** Returns whether it was stored. */
export function save(name: string, value: unknown): boolean {
  const saved = withStorage((storage) => {
    storage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  });
  return saved ?? false;
}

export function discard(name: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + name));
}

/** The names of the stored values that start like this. */
export function storedNames(start: string): string[] {
  const keys = withStorage(Object.keys) ?? [];
  return keys.flatMap((key) => (key.startsWith(PREFIX + start) ? key.slice(PREFIX.length) : []));
}

/** A value that this browser keeps, and that its other tabs follow. */
export class Stored<Value> {
  readonly #name: string;
  #value: Value;

  constructor(name: string, fits: Shape<Value>, initial: Value) {
    const read = (): Value => {
      const kept = load(name);
      return fits(kept) ? kept : initial;
    };

    this.#name = name;
    this.#value = $state.raw(read());
    addEventListener('storage', ({ key }) => {
      if (key === PREFIX + name) this.#value = read();
    });
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    save(this.#name, value);
  }
}
