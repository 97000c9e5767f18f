import { controls } from '@roundkeeper/rules';
import { leadOf, running, type Command } from '@roundkeeper/rules/games/ld50';
import { createContext, untrack } from 'svelte';
import { RequestDraft } from '../../../ui/request.svelte.ts';
import { useLd50 } from '../table.ts';

export const [useOwnWords, provideOwnWords] = createContext<OwnWords>();

/** Words that go with a ruling. The answer may be no, so they are kept until it is yes. */
class Proposal {
  readonly #table = useLd50();
  readonly #request: RequestDraft<string>;

  constructor(name: string) {
    this.#request = new RequestDraft(this.#table, name, '');
  }

  /** A muted player's words are put by, so that they can ask without them. */
  get text(): string {
    return this.#table.me?.muted ? '' : this.#request.draft.value;
  }

  set text(text: string) {
    this.#request.draft.value = text;
  }

  send(command: Command): Promise<boolean> {
    const send = () => this.#table.send(command);
    return this.text === '' ? send() : this.#request.send(send);
  }
}

/** What a player is writing for a hero's move. If the scene moves on first, the journal gets it. */
export class OwnWords {
  readonly #table = useLd50();

  /** The journal's box, which is on the page whatever happens to the scene. */
  readonly journal = this.#table.draft('journal', '');
  /** The journal's box holds words for a scene that has moved on. */
  rescued = $state(false);

  /** These are here, and not in their dialogs, to see a vote pass once the dialog has closed. */
  readonly proposals = {
    goal: new Proposal('goal'),
    ending: new Proposal('ending'),
    doom: new Proposal('doom'),
    inspiration: new Proposal('inspiration'),
  };

  readonly #words = this.#table.draft('move', { text: '', moment: '' });
  #unanswered = $state(0);

  /** Names the move that this seat can write for now, if there is one. */
  readonly #moment = $derived.by(() => {
    const { view, viewer } = this.#table;
    const [story, lead] = [running(view), leadOf(view)];
    if (!story || !lead || !controls(viewer, lead)) return '';
    return [story.number, story.scene, story.obstacle?.kind ?? story.prompts.length].join();
  });
  readonly #overtaken = $derived(this.#words.changed && this.#words.value.moment !== this.#moment);

  constructor() {
    $effect(() => {
      if (!this.#overtaken || this.#unanswered > 0) return;
      untrack(() => {
        this.rescue(this.#words.value.text);
        this.text = '';
      });
    });
  }

  get muted(): boolean {
    return this.#table.me?.muted ?? false;
  }

  /** A muted player's draft is put by, so that their moves go through without it. */
  get text(): string {
    return this.#overtaken || this.muted ? '' : this.#words.value.text;
  }

  set text(text: string) {
    this.#words.value = { text, moment: text && this.#moment };
  }

  /** Sends a move that carries the words. */
  async send(command: Command): Promise<boolean> {
    const { text } = this;
    this.#unanswered += 1;
    const isTaken = await this.#table.send(command);
    if (isTaken && this.#words.value.text === text) this.text = '';
    this.#unanswered -= 1;
    return isTaken;
  }

  rescue(text: string): void {
    if (text.trim() === '') return;
    this.journal.value = [this.journal.value, text].filter(Boolean).join('\n\n');
    this.rescued = true;
  }
}
