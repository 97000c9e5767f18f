import { controls } from '@roundkeeper/rules';
import { leadOf, running, type Command } from '@roundkeeper/rules/ld50';
import { createContext, untrack } from 'svelte';
import { useLd50 } from '../table.ts';
import { Draft } from './draft.svelte.ts';

export const [useOwnWords, provideOwnWords] = createContext<OwnWords>();

/** What a player is writing for a hero's move. If the scene moves on first, the journal gets it. */
export class OwnWords {
  /** The journal's box, which is on the page whatever happens to the scene. */
  readonly journal = new Draft('journal');
  /** The journal's box holds words for a scene that has moved on. */
  rescued = $state(false);

  readonly #table = useLd50();
  readonly #words = new Draft('move');
  readonly #writtenFor = new Draft('moment');
  #unanswered = $state(0);

  /** Names the move that this seat can write for now, if there is one. */
  readonly #moment = $derived.by(() => {
    const { view, viewer } = this.#table;
    const [story, lead] = [running(view), leadOf(view)];
    if (!story || !lead || !controls(viewer, lead)) return '';
    return [story.number, story.scene, story.obstacle?.kind ?? story.prompts.length].join();
  });
  readonly #overtaken = $derived(this.#words.text !== '' && this.#writtenFor.text !== this.#moment);

  constructor() {
    $effect(() => {
      if (!this.#overtaken || this.#unanswered > 0) return;
      untrack(() => {
        this.rescue(this.#words.text);
        this.text = '';
      });
    });
  }

  get muted(): boolean {
    return this.#table.me?.muted ?? false;
  }

  /** A muted player's draft is put by, so that their moves go through without it. */
  get text(): string {
    return this.#overtaken || this.muted ? '' : this.#words.text;
  }

  set text(text: string) {
    this.#words.text = text;
    this.#writtenFor.text = text && this.#moment;
  }

  /** Sends a move that carries the words. */
  async send(command: Command): Promise<void> {
    const { text } = this;
    this.#unanswered += 1;
    if ((await this.#table.send(command)) && this.#words.text === text) this.text = '';
    this.#unanswered -= 1;
  }

  rescue(text: string): void {
    if (text.trim() === '') return;
    this.journal.text = [this.journal.text, text].filter(Boolean).join('\n\n');
    this.rescued = true;
  }
}
