import {
  LIMITS,
  unpackEntry,
  type Accepted,
  type Problem,
  type ServerMessage,
} from '@roundkeeper/protocol';
import { io, type Socket } from 'socket.io-client';
import { Connection, type ConnectionOptions } from './connection.ts';
import { Outbox, type Answer } from './outbox.ts';

const RESEND_MS = 1_000;

const CLOSED: Problem = {
  code: 'unavailable',
  reason: 'connection_closed',
  message: 'The connection is closed.',
};
const TOO_LARGE: Problem = {
  code: 'too_large',
  reason: 'body_too_large',
  message: `A command may be at most ${LIMITS.commandBytes / 1e6} MB.`,
};

/** A seat's connection, over socket.io. It connects at once, and again whenever the socket drops. */
export class PlayerConnection<View extends object = object> extends Connection<View> {
  readonly #outbox = new Outbox();
  #socket: Socket | undefined;
  #resend: ReturnType<typeof setTimeout> | undefined;

  constructor(options: ConnectionOptions) {
    super(options);
    this.openSocket();
  }

  /**
   * Resolves once the command is stored, with its effect already in `state`, or once it is
   * refused. It waits out a lost connection or a restart, and never rejects.
   */
  send<Command extends { type: string }>(
    command: Command,
    id = this.#outbox.nextId(),
  ): Promise<Answer> {
    const envelope = { id, command };
    if (this.state.status === 'closed') {
      return Promise.resolve({ ok: false, ...(this.state.problem ?? CLOSED) });
    }
    // The server closes the socket on a frame that is too large, and resending it would never end.
    if (isTooLarge(envelope)) return Promise.resolve({ ok: false, ...TOO_LARGE });

    const answer = this.#outbox.add(envelope);
    if (this.state.status === 'live') this.#sendOutbox();
    this.set({ pending: this.#outbox.size });
    return answer;
  }

  override close(problem: Problem | null = null): void {
    super.close(problem);
    for (const id of this.#outbox.ids) this.#settle(id, problem ?? CLOSED);
  }

  protected openSocket(): void {
    this.#socket = io(this.api.server.url, {
      // A proxy reads this to keep a table's players on one process.
      query: { session: this.api.id },
      auth: this.hello(),
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnection: false,
      forceNew: true,
    })
      .onAny((...message: ServerMessage<View>) => this.receive(message))
      .on('connect_error', (error: Error & { data?: Problem }) => this.lost(error.data))
      .on('disconnect', () => this.lost());
  }

  protected closeSocket(): void {
    clearTimeout(this.#resend);
    this.#resend = undefined;
    this.#socket?.offAny().off().disconnect();
    for (const id of this.#outbox.ids) this.#outbox.markUnsent(id);
  }

  protected override receive(message: ServerMessage<View>): void {
    super.receive(message);

    if (message[0] === 'sync') {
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
    this.#outbox.dispatch((envelope) => this.#socket?.emit('command', envelope));
  }

  #settle(id: string, answer: Accepted | Problem): void {
    this.#outbox.settle(id, answer);
    const pending = this.#outbox.size;
    if (this.state.status !== 'unavailable') return this.set({ pending });

    // An answer shows that the server can store again, so what was held back can follow.
    this.#sendOutbox();
    this.set({ pending, status: 'live', problem: null });
  }
}

function isTooLarge(envelope: object): boolean {
  const json = JSON.stringify(envelope);
  const mostBytes = json.length * 3;
  return mostBytes > LIMITS.commandBytes && new Blob([json]).size > LIMITS.commandBytes;
}
