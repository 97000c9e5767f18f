import * as z from 'zod';
import { Stored } from '../../../ui/stored.svelte.ts';
import { useLd50 } from '../table.ts';

const MOST_KEPT = 50;

/** The most recently written first. */
const kept = new Stored('drafts', z.array(z.object({ place: z.string(), text: z.string() })), []);

/** What a seat has typed into a field and not yet sent. It outlives a reload, and leaving. */
export class Draft {
  readonly #place: string;
  // Read only once: another tab is at another moment, and must not act on what is typed here.
  #text: string;

  constructor(field: string) {
    const table = useLd50();
    this.#place = `${table.api.id} ${table.viewer.seat} ${field}`;
    this.#text = $state(kept.value.find(({ place }) => place === this.#place)?.text ?? '');
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    this.#text = text;
    const others = kept.value.filter(({ place }) => place !== this.#place);
    kept.value = text ? [{ place: this.#place, text }, ...others].slice(0, MOST_KEPT) : others;
  }
}
