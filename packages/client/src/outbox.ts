import type { Accepted, Problem } from '@roundkeeper/protocol';
import { randomId } from './random-id.ts';

export type Answer = ({ ok: true } & Accepted) | ({ ok: false } & Problem);

interface Letter {
  id: string;
  command: { type: string };
}

interface Waiting {
  letter: Letter;
  answer: Promise<Answer>;
  settle(answer: Answer): void;
  /** Whether an answer to it is on its way. */
  inFlight: boolean;
  /** Whether it once went out and got no verdict, and so may be stored already. */
  inDoubt: boolean;
}

/** The commands that have no answer yet, oldest first. Each keeps its id through every resend. */
export class Outbox {
  readonly #waiting = new Map<string, Waiting>();
  readonly #prefix = randomId(8);
  #count = 0;

  get ids(): string[] {
    return [...this.#waiting.keys()];
  }

  get size(): number {
    return this.#waiting.size;
  }

  nextId(): string {
    return this.#prefix + (this.#count++).toString(36);
  }

  add(letter: Letter): Promise<Answer> {
    const earlier = this.#waiting.get(letter.id);
    if (earlier) return earlier.answer;

    let settle: Waiting['settle'] = () => {};
    const answer = new Promise<Answer>((resolve) => (settle = resolve));
    this.#waiting.set(letter.id, { letter, answer, settle, inFlight: false, inDoubt: false });
    return answer;
  }

  /** Hands over each letter that is not on its way already. */
  dispatch(send: (letter: Letter) => void): void {
    for (const waiting of this.#waiting.values()) {
      if (waiting.inFlight) continue;
      waiting.inFlight = true;
      send(waiting.letter);
    }
  }

  /** No verdict will come for this letter unless it is sent again. */
  takeBack(id: string): void {
    const waiting = this.#waiting.get(id);
    if (waiting?.inFlight) Object.assign(waiting, { inFlight: false, inDoubt: true });
  }

  isInDoubt(id: string): boolean {
    return this.#waiting.get(id)?.inDoubt ?? false;
  }

  settle(id: string, answer: Accepted | Problem): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    waiting?.settle('code' in answer ? { ok: false, ...answer } : { ok: true, ...answer });
  }
}
