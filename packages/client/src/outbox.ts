import type { Accepted, Problem } from '@roundkeeper/protocol';
import { randomId } from './random-id.ts';

export type Answer = ({ ok: true } & Accepted) | ({ ok: false } & Problem);

export interface Envelope {
  id: string;
  command: { type: string };
}

interface Waiting {
  envelope: Envelope;
  /** By `Date.now()`, which goes on while a device sleeps. */
  sendBy: number;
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

  /** Those that have not gone out in time, and so must not. */
  get overdue(): string[] {
    const now = Date.now();
    const late = [...this.#waiting.values()].filter(
      ({ inFlight, sendBy }) => !inFlight && now > sendBy,
    );
    return late.map(({ envelope }) => envelope.id);
  }

  get envelopes(): Envelope[] {
    return [...this.#waiting.values()].map(({ envelope }) => envelope);
  }

  get size(): number {
    return this.#waiting.size;
  }

  nextId(): string {
    return this.#prefix + (this.#count++).toString(36);
  }

  add(envelope: Envelope, sendBy: number): Promise<Answer> {
    const earlier = this.#waiting.get(envelope.id);
    if (earlier) return earlier.answer;

    let settle: Waiting['settle'] = () => {};
    const answer = new Promise<Answer>((resolve) => (settle = resolve));
    this.#waiting.set(envelope.id, {
      envelope,
      sendBy,
      answer,
      settle,
      inFlight: false,
      inDoubt: false,
    });
    return answer;
  }

  /** Hands over each envelope that is not on its way already. */
  dispatch(send: (envelope: Envelope) => void): void {
    for (const waiting of this.#waiting.values()) {
      if (waiting.inFlight) continue;
      waiting.inFlight = true;
      send(waiting.envelope);
    }
  }

  /** No verdict will come for this envelope unless it is sent again. */
  markUnsent(id: string): void {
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
