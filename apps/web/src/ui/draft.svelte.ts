import { untrack } from 'svelte';
import { discard, load, save } from './stored.svelte.ts';

/** A draft as it was at one moment. */
export interface DraftCopy {
  name: string;
  json: string;
}

/**
 * What somebody has typed and not yet sent. It outlives a reload, Back and a closed dialog. Make
 * it as a component starts, bind fields to `value` or its parts, and `clear` it once it is taken.
 *
 * It is plain JSON, and is not checked as it comes back, since half-typed work fits no schema. So
 * a release that changes a draft's shape has to change its name.
 */
export class Draft<Value> {
  /** Those whose components are on the page. */
  static #open: Draft<unknown>[] = [];

  /** The open drafts that hold all of these words. */
  static holding(words: string[]): DraftCopy[] {
    if (words.length === 0) return [];
    const inJson = words.map((typed) => JSON.stringify(typed).slice(1, -1));

    return Draft.#open
      .map((draft) => ({ name: draft.#name, json: draft.#json }))
      .filter(({ json }) => inJson.every((typed) => json.includes(typed)));
  }

  /** Clears a draft that an earlier page has sent, unless it has been changed since. */
  static spend({ name, json }: DraftCopy): void {
    if (JSON.stringify(load(name)) === json) discard(name);
    for (const draft of Draft.#open) {
      if (draft.#name === name && draft.#json === json) draft.clear();
    }
  }

  value: Value;
  /** It began with work from an earlier visit. */
  restored: boolean;

  readonly #name: string;
  readonly #blank: string;
  readonly #json = $derived.by(() => JSON.stringify(this.value));

  constructor(name: string, blank: Value) {
    // Read only once: another tab is at another moment, and must not act on what is typed here.
    const kept = load<Value>(`draft.${name}`);
    this.#name = `draft.${name}`;
    this.#blank = JSON.stringify(blank);
    this.value = $state(kept ?? copyOf(blank));
    this.restored = $state(kept !== undefined);

    let stored = untrack(() => this.#json);
    $effect(() => {
      if (this.#json !== stored) untrack(() => this.keep());
      stored = this.#json;
    });
    $effect(() => {
      Draft.#open.push(this);
      return () => (Draft.#open = Draft.#open.filter((other) => other !== this));
    });
  }

  get changed(): boolean {
    return this.#json !== this.#blank;
  }

  /** Stores it now. That happens by itself, but only while its component is on the page. */
  keep(): void {
    if (JSON.stringify(this.value) === this.#blank) discard(this.#name);
    else save(this.#name, this.value);
  }

  clear(): void {
    this.value = JSON.parse(this.#blank);
    this.restored = false;
    this.keep();
  }
}

/** A plain copy of JSON, which may be reactive or frozen. */
export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
