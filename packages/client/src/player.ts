import {
  LIMITS,
  unpackEntry,
  type Accepted,
  type Problem,
  type ServerMessage,
} from '@roundkeeper/protocol';
import { ApiError, SMALL_BODY_BYTES } from './api.ts';
import { Connection, type ConnectionOptions } from './connection.ts';
import { Outbox, type Answer, type Envelope } from './outbox.ts';

const RESEND_MS = 1_000;

const CLOSED: Problem = {
  code: 'unavailable',
  reason: 'connection_closed',
  message: 'The connection is closed.',
};
const OVERDUE: Problem = {
  code: 'stale',
  reason: 'send_overdue',
  message: 'This waited too long for a connection.',
};
const TOO_LARGE: Problem = {
  code: 'too_large',
  reason: 'body_too_large',
  message: `A command may be at most ${LIMITS.commandBytes / 1e6} MB.`,
};

/** A seat's connection. It connects at once, and again whenever the socket drops. */
export class PlayerConnection<View extends object = object> extends Connection<View> {
  readonly #outbox = new Outbox();
  #isLooking = false;
  #resend: ReturnType<typeof setTimeout> | undefined;

  constructor(options: ConnectionOptions) {
    super('play', options);
    this.connect();
  }

  /**
   * Resolves once the command is stored, with its effect already in `state`, or once it is
   * refused. It waits out a lost connection or a restart, and never rejects.
   *
   * @param sendBy A time by `Date.now()`, after which it is no longer sent or resent. The answer is
   * then `send_overdue`, and an earlier try may have been stored: only the same id is safe to send.
   */
  send<Command extends { type: string }>(
    command: Command,
    id = this.#outbox.nextId(),
    sendBy = Infinity,
  ): Promise<Answer> {
    const envelope = { id, command };
    if (this.state.status === 'closed') {
      return Promise.resolve({ ok: false, ...(this.state.problem ?? CLOSED) });
    }
    // The server closes the socket on a frame that is too large, and resending it would never end.
    if (isTooLarge(envelope)) return Promise.resolve({ ok: false, ...TOO_LARGE });

    const answer = this.#outbox.add(envelope, sendBy);
    if (this.state.status === 'live') this.#sendOutbox();
    this.set({ pending: this.#outbox.size });
    return answer;
  }

  /** Says whether somebody has the table in front of them. A seat that is looking is not called. */
  look(isLooking: boolean): void {
    this.#isLooking = isLooking;
    this.emit('looking', isLooking);
  }

  override close(problem: Problem | null = null): void {
    super.close(problem);
    for (const id of this.#outbox.ids) this.#settle(id, problem ?? CLOSED);
  }

  protected override closeSocket(): void {
    clearTimeout(this.#resend);
    this.#resend = undefined;
    super.closeSocket();
    for (const id of this.#outbox.ids) this.#outbox.markUnsent(id);
  }

  /** A proxy that finds a post too large would fail every resend. The API can tell if it does. */
  protected override postFailed(): void {
    const { envelopes } = this.#outbox;
    if (bytesOf(envelopes) < SMALL_BODY_BYTES) return;

    const [largest] = envelopes.sort((a, b) => bytesOf(b) - bytesOf(a));
    if (largest) void this.#sendByApi(largest);
  }

  protected override receive(message: ServerMessage<View>): void {
    super.receive(message);

    if (message[0] === 'sync') {
      if (this.#isLooking) this.emit('looking', true);
      if (this.state.status === 'live') this.#sendOutbox();
    } else if (message[0] === 'u') {
      const [, rev, , entries, id] = message;
      if (id === undefined || rev !== this.state.rev) return;
      this.#settle(id, { rev, feed: entries.map(unpackEntry) });
    } else if (message[0] === 'answer') {
      const [, id, answer] = message;
      if (id === null) return;
      if ('code' in answer && this.#leavesOpen(id, answer)) this.#stall(id, answer);
      else this.#settle(id, answer);
    }
  }

  async #sendByApi({ id, command }: Envelope): Promise<void> {
    try {
      const accepted = await this.api.send(command, id);
      await this.until(({ rev }) => rev >= accepted.rev);
      this.#settle(id, accepted);
    } catch (error) {
      // Any other verdict is left to the socket.
      if (error instanceof ApiError && error.code === 'too_large') this.#settle(id, error.problem);
    }
  }

  /** Whether the command may have been stored all the same. Only sending it again will tell. */
  #leavesOpen(id: string, { code }: Problem): boolean {
    return code === 'unavailable' || (code === 'rate_limited' && this.#outbox.isInDoubt(id));
  }

  #stall(id: string, problem: Problem): void {
    this.#outbox.markUnsent(id);
    this.#resend ??= setTimeout(() => this.#sendOutbox(), RESEND_MS);
    this.set({ status: 'unavailable', problem });
  }

  #sendOutbox(): void {
    clearTimeout(this.#resend);
    this.#resend = undefined;
    for (const id of this.#outbox.overdue) this.#settle(id, OVERDUE);
    this.#outbox.dispatch((envelope) => this.emit('command', envelope));
  }

  #settle(id: string, answer: Accepted | Problem): void {
    this.#outbox.settle(id, answer);
    const pending = this.#outbox.size;
    const isStalled = this.state.status === 'unavailable' && this.isConnected;
    if (!isStalled) return this.set({ pending });

    // An answer shows that the server can store again, so what was held back can follow.
    this.#sendOutbox();
    this.set({ pending, status: 'live', problem: null });
  }
}

function bytesOf(value: object): number {
  return new Blob([JSON.stringify(value)]).size;
}

function isTooLarge(envelope: object): boolean {
  const mostBytes = JSON.stringify(envelope).length * 3;
  return mostBytes > LIMITS.commandBytes && bytesOf(envelope) > LIMITS.commandBytes;
}
