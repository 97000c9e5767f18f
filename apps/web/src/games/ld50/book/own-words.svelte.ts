import { controls } from '@roundkeeper/rules';
import {
  leadOf,
  running,
  type Command,
  type Followed,
  type State,
} from '@roundkeeper/rules/games/ld50';
import { createContext, untrack } from 'svelte';
import type { Draft } from '../../../ui/draft.svelte.ts';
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

/** Words for one moment of the story. If that passes before they are sent, they are rescued. */
class TimelyWords {
  readonly #table = useLd50();
  readonly #draft: Draft<{ text: string; moment: string }>;
  readonly #moment: () => string;
  #unanswered = $state(0);

  /** `moment` names what can be written for now, and is empty if there is nothing. */
  constructor(name: string, moment: () => string, rescue: (text: string) => void) {
    this.#draft = this.#table.draft(name, { text: '', moment: '' });
    this.#moment = moment;

    $effect(() => {
      if (!this.#overtaken || this.isSending) return;
      untrack(() => {
        rescue(this.#draft.value.text);
        this.text = '';
      });
    });
  }

  get #overtaken(): boolean {
    return this.#draft.changed && this.#draft.value.moment !== this.#moment();
  }

  get isSending(): boolean {
    return this.#unanswered > 0;
  }

  /** A muted player's draft is put by, so that their moves go through without it. */
  get text(): string {
    return this.#overtaken || this.#table.me?.muted ? '' : this.#draft.value.text;
  }

  set text(text: string) {
    this.#draft.value = { text, moment: text && this.#moment() };
  }

  /** Sends a command that carries the words. */
  async send(command: Command): Promise<boolean> {
    const { text } = this;
    this.#unanswered += 1;
    const isTaken = await this.#table.send(command);
    if (isTaken && this.#draft.value.text === text) this.text = '';
    this.#unanswered -= 1;
    return isTaken;
  }
}

/** All that a player is writing. Whatever the scene moves on from goes to the manuscript's box. */
export class OwnWords {
  readonly #table = useLd50();

  /** The manuscript's box, which is on the page whatever happens to the scene. */
  readonly manuscript = this.#table.draft('journal', '');
  /** That box holds words for a scene that has moved on. */
  rescued = $state(false);

  /** These are here, and not in their dialogs, to see a vote pass once the dialog has closed. */
  readonly proposals = {
    goal: new Proposal('goal'),
    ending: new Proposal('ending'),
    doom: new Proposal('doom'),
    inspiration: new Proposal('inspiration'),
  };

  /** What goes with the hero's next move. */
  readonly #move = this.#timely('move', (view) => {
    const [story, lead] = [running(view), leadOf(view)];
    if (!story || !lead || !controls(this.#table.viewer, lead)) return [];
    return [story.number, story.scene, story.obstacle?.kind ?? story.prompts.length];
  });

  /** The answers to "What happens?". */
  readonly sequels = {
    attempt: this.#timely('after.attempt', ({ story }) => {
      if (!story?.outcome) return [];
      const { attempt, result } = story.outcome;
      return [story.number, attempt.scene, attempt.die, result.ctdBefore];
    }),
    answer: this.#timely('after.answer', (view) => {
      const story = running(view);
      return story?.answer ? [story.number, story.answer.die, story.answer.question] : [];
    }),
  };

  #timely(name: string, momentOf: (view: State) => unknown[]): TimelyWords {
    const moment = () => momentOf(this.#table.view).join();
    return new TimelyWords(name, moment, (text) => this.rescue(text));
  }

  get muted(): boolean {
    return this.#table.me?.muted ?? false;
  }

  get text(): string {
    return this.#move.text;
  }

  set text(text: string) {
    this.#move.text = text;
  }

  async writeSequel(after: Followed): Promise<boolean> {
    const sequel = this.sequels[after];
    return !sequel.isSending && sequel.send({ type: 'journal.write', text: sequel.text, after });
  }

  /** Sends a move that carries the words. */
  send(command: Command): Promise<boolean> {
    return this.#afterSequels(() => this.#move.send(command));
  }

  /** Sends a command that takes the story on, and carries none of these words. */
  goOn(command: Command): Promise<boolean> {
    return this.#afterSequels(() => this.#table.send(command));
  }

  /** Whoever writes what happens and then plays on has meant it, though they pressed no "Tell it". */
  async #afterSequels(send: () => Promise<boolean>): Promise<boolean> {
    for (const after of ['attempt', 'answer'] as const) {
      const { text, isSending } = this.sequels[after];
      if (text.trim() !== '' && !isSending && !(await this.writeSequel(after))) return false;
    }
    return send();
  }

  rescue(text: string): void {
    if (text.trim() === '') return;
    this.manuscript.value = [this.manuscript.value, text].filter(Boolean).join('\n\n');
    this.rescued = true;
  }
}
