import type { Command } from '@roundkeeper/rules/games/ld50';
import { RequestDraft } from '../../../ui/request.svelte.ts';
import { useLd50 } from '../table.ts';

/** Words that go with a ruling. The answer may be no, so they are kept until it is yes. */
export class Proposal {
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
