import { checkInput, envelope, type Problem } from '@roundkeeper/protocol';
import { problemOf, READ_ONLY } from '../refused.ts';
import { Frame, sendFrom, type LiveSession, type Subscriber } from '../sessions/index.ts';

/** How many malformed or too frequent messages in a row a socket may send and still be answered. */
const MOST_REFUSALS = 500;

const UNKNOWN_EVENT: Problem = {
  code: 'invalid',
  reason: 'no_such_event',
  message: 'The only events to send are "command" and "looking".',
};
const FLOODING: Problem = {
  code: 'rate_limited',
  reason: 'too_many_refusals',
  message: 'Too many messages were refused.',
};

const named = envelope.pick({ id: true });

/** Takes what one socket sends, whichever kind it is. */
export class Inbox {
  #refusals = 0;

  constructor(
    private readonly session: LiveSession,
    private readonly subscriber: Subscriber,
  ) {}

  receive(event: unknown, message: unknown): void {
    const { session, subscriber } = this;
    if (event === 'looking') return session.look(subscriber, message === true);
    if (event !== 'command') return this.#refuse(null, UNKNOWN_EVENT);

    const { data: sent, refusal } = checkInput(envelope, message);
    if (refusal) return this.#refuse(named.safeParse(message).data?.id ?? null, refusal);
    if (subscriber.seat === null) return this.#refuse(sent.id, READ_ONLY);

    try {
      sendFrom(session, subscriber, sent);
      this.#refusals = 0;
    } catch (error) {
      this.#refuse(sent.id, problemOf(error, session.logger));
    }
  }

  #refuse(id: string | null, problem: Problem): void {
    this.subscriber.send(Frame.of(['answer', id, problem]));
    if (++this.#refusals > MOST_REFUSALS) this.subscriber.dismiss(FLOODING);
  }
}
