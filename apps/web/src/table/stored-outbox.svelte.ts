import { randomId, type Answer, type PlayerConnection } from '@roundkeeper/client';
import type { Sent } from '@roundkeeper/rules/table';
import { Draft, type DraftCopy } from '../ui/draft.svelte.ts';
import { discard, load, save, storedNames } from '../ui/stored.svelte.ts';
import { toast } from '../ui/toast.svelte.ts';
import { typedWords } from './typed-words.ts';

/** After this long the table has moved on, and the person is asked before it goes. */
const SEND_WITHIN_MS = 10 * 60_000;

const KEPT_FOR_LATER = 'Your last action is kept, to be sent when you open that table again.';

interface Unanswered {
  id: string;
  command: Sent;
  at: number;
  /** The forms that it was typed in, as they were then. */
  drafts: DraftCopy[];
  /** Why the table did not take it. It is kept for its words. */
  refusal?: string;
}

/** A command that goes no further until the person says so. */
export interface Held extends Unanswered {
  decide(send: boolean): void;
}

/**
 * Keeps a seat's commands in the browser until they are answered. Each has an entry of its own and
 * keeps its id, so any tab of the seat may send it after a reload, and it still happens once.
 */
export class StoredOutbox {
  held = $state.raw<Held[]>([]);
  /** How many commands a reload would lose, because storage is blocked or full. */
  unstored = $state(0);

  readonly #player: PlayerConnection;
  readonly #prefix: string;
  #lastAt = 0;

  /** @param drafts How the names of the seat's drafts start. These are forgotten along with them. */
  constructor(player: PlayerConnection, drafts: string) {
    this.#player = player;
    this.#prefix = `${drafts}outbox.`;
  }

  send(command: Sent): Promise<Answer> {
    // An edit is merged, so its form has nothing left to send twice.
    const drafts = 'base' in command ? [] : Draft.holding(typedWords(command));
    // No two share a time, which is all that keeps their order through a reload.
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    return this.#deliver({ id: randomId(8), command, at: this.#lastAt, drafts });
  }

  /** Takes up what earlier pages left. Call it when connected, so that none is answered meanwhile. */
  resume(): void {
    const left = storedNames(this.#prefix).flatMap((name) => load<Unanswered>(name) ?? []);
    for (const unanswered of left.sort((a, b) => a.at - b.at)) void this.#resume(unanswered);
  }

  /** The form that sent it is gone, so its part falls to this: to be cleared, or to keep the words. */
  async #resume({ refusal, ...unanswered }: Unanswered): Promise<void> {
    if (refusal !== undefined) {
      if (await this.#hold({ ...unanswered, refusal })) {
        await this.#resume({ ...unanswered, at: Date.now() });
      }
      return;
    }

    const answer = await this.#deliver(unanswered);
    if (answer.ok) return unanswered.drafts.forEach(Draft.spend);
    if (answer.reason === 'send_overdue' || this.#player.state.status === 'closed') return;

    if (typedWords(unanswered.command).length === 0) toast(answer.message, 'bad');
    else await this.#resume({ ...unanswered, refusal: answer.message });
  }

  async #deliver(unanswered: Unanswered): Promise<Answer> {
    const { id, command, at } = unanswered;
    const isStored = save(this.#prefix + id, unanswered);

    if (!isStored) this.unstored += 1;
    const answer = await this.#player.send(command, id, at + SEND_WITHIN_MS);
    if (!isStored) this.unstored -= 1;

    const { status, problem } = this.#player.state;
    if (!answer.ok && status === 'closed') {
      return isStored && !problem ? { ...answer, message: KEPT_FOR_LATER } : answer;
    }
    if (!answer.ok && answer.reason === 'send_overdue' && (await this.#hold(unanswered))) {
      return this.#deliver({ ...unanswered, at: Date.now() });
    }
    discard(this.#prefix + id);
    return answer;
  }

  /** Resolves to whether the person wants it sent. */
  async #hold(unanswered: Unanswered): Promise<boolean> {
    const name = this.#prefix + unanswered.id;
    save(name, unanswered);

    const send = await new Promise<boolean>((decide) => {
      this.held = [...this.held, { ...unanswered, decide }];
    });
    this.held = this.held.filter(({ id }) => id !== unanswered.id);
    if (!send) discard(name);
    return send;
  }
}
