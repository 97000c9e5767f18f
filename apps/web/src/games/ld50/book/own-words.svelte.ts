import { controls } from '@roundkeeper/rules';
import type { Command, Hero } from '@roundkeeper/rules/ld50';
import { createContext, onDestroy, untrack } from 'svelte';
import { useLd50 } from '../table.ts';

/** What is in the journal's box, which is on the page whatever happens to the scene. */
export interface JournalDraft {
  text: string;
  /** The text was being written for a scene that has moved on. */
  rescued: boolean;
}

export const [useJournalDraft, provideJournalDraft] = createContext<JournalDraft>();

export function rescue(journal: JournalDraft, text: string): void {
  journal.text = [journal.text, text].filter(Boolean).join('\n\n');
  journal.rescued = true;
}

/** What a player is writing for a hero's move. If the scene moves on first, the journal gets it. */
export class OwnWords {
  text = $state('');

  readonly #table = useLd50();
  readonly #journal = useJournalDraft();
  #unanswered = 0;
  #overtaken = false;

  constructor(hero: () => Hero) {
    $effect(() => {
      this.#overtaken = !controls(this.#table.viewer, hero());
      untrack(() => this.#rescue());
    });
    onDestroy(() => {
      this.#overtaken = true;
      this.#rescue();
    });
  }

  /** Sends a move that carries the words. */
  async send(command: Command): Promise<void> {
    this.#unanswered += 1;
    if (await this.#table.send(command)) this.text = '';
    this.#unanswered -= 1;
    this.#rescue();
  }

  #rescue(): void {
    if (!this.#overtaken || this.#unanswered > 0 || this.text.trim() === '') return;

    rescue(this.#journal, this.text);
    this.text = '';
  }
}
