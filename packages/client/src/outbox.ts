import type { Accepted, Problem } from '@roundkeeper/protocol';
import { randomId } from './random-id.ts';

export type Answer = ({ ok: true } & Accepted) | ({ ok: false } & Problem);

export interface Letter {
  id: string;
  command: { type: string };
}

/** The commands that have no answer yet, oldest first. Each keeps its id through every resend. */
export class Outbox {
  readonly #waiting = new Map<
    string,
    { letter: Letter; answer: Promise<Answer>; settle: Settle }
  >();
  readonly #prefix = randomId(8);
  #count = 0;

  get size(): number {
    return this.#waiting.size;
  }

  get letters(): Letter[] {
    return Array.from(this.#waiting.values(), ({ letter }) => letter);
  }

  nextId(): string {
    return this.#prefix + (this.#count++).toString(36);
  }

  add(letter: Letter): Promise<Answer> {
    const earlier = this.#waiting.get(letter.id);
    if (earlier) return earlier.answer;

    let settle: Settle = () => {};
    const answer = new Promise<Answer>((resolve) => (settle = resolve));
    this.#waiting.set(letter.id, { letter, answer, settle });
    return answer;
  }

  settle(id: string, answer: Accepted | Problem): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    waiting?.settle('code' in answer ? { ok: false, ...answer } : { ok: true, ...answer });
  }
}

type Settle = (answer: Answer) => void;
