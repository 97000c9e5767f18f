import { messageOf } from './toast.svelte.ts';

/** The answer to the latest of a run of questions. An earlier one that comes late is dropped. */
export class Latest<Answer> {
  answer = $state.raw<Answer>();
  problem = $state('');
  isAsking = false;
  #asks = 0;

  async ask(question: () => Promise<Answer>): Promise<void> {
    const ask = ++this.#asks;
    this.isAsking = true;
    try {
      const answer = await question();
      if (ask === this.#asks) [this.answer, this.problem] = [answer, ''];
    } catch (error) {
      // The earlier answer goes too, since it may no longer be true.
      if (ask === this.#asks) [this.answer, this.problem] = [undefined, messageOf(error)];
    }
    if (ask === this.#asks) this.isAsking = false;
  }
}
