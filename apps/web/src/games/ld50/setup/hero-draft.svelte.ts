import { NEW_BOON, NEW_WEAKNESS, type HeroSheet } from '@roundkeeper/rules/ld50';
import { untrack } from 'svelte';
import { Draft } from '../book/draft.svelte.ts';

const BLANK = JSON.stringify({
  name: '',
  description: '',
  aspects: [NEW_BOON, NEW_WEAKNESS].map((modifier) => ({ name: '', modifier })),
  training: [],
} satisfies HeroSheet);

/** A hero who is being written. Like any draft, it outlives a reload. */
export class HeroDraft {
  readonly #kept = new Draft('hero');
  sheet: HeroSheet = $state(JSON.parse(this.#kept.text || BLANK));

  constructor() {
    $effect(() => {
      const written = JSON.stringify(this.sheet);
      untrack(() => (this.#kept.text = written === BLANK ? '' : written));
    });
  }

  /** An aspect that was never named is one that the player did not want. */
  finished(): HeroSheet {
    const sheet = $state.snapshot(this.sheet);
    return { ...sheet, aspects: sheet.aspects.filter(({ name }) => name.trim() !== '') };
  }

  clear(): void {
    this.sheet = JSON.parse(BLANK);
    this.#kept.text = '';
  }
}
