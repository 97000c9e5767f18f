import type { Problem } from '@roundkeeper/protocol';
import type { Socket, SocketListener, Transport } from './socket.ts';

/** How long a WebSocket has to itself, before its handshake and after. */
const HANDSHAKE_MS = 1_500;
const FIRST_MESSAGE_MS = 5_000;
/** A handshake that takes longer than this, by both transports, went into a dead line. */
const GIVE_UP_MS = 10_000;

type Open<View> = (transport: Transport, listener: SocketListener<View>) => Socket;
type Listener<View> = Omit<SocketListener<View>, 'opened'>;

/**
 * One try at connecting. Some proxies refuse a WebSocket, and some hold it without a word, which
 * looks just like a slow line. So polling is tried beside it and not in its place, and the first
 * socket on which the server speaks is kept.
 */
export class FallbackSocket<View> {
  /** The one that was kept, once the server has spoken. */
  transport: Transport | undefined;

  readonly #sockets = new Map<Transport, Socket>();
  readonly #opened = new Set<Transport>();
  #pollingTried = false;
  #headStart: ReturnType<typeof setTimeout> | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  /** @param pollAtOnce For a line on which the last WebSocket did not get through. */
  constructor(
    private readonly open: Open<View>,
    private readonly listener: Listener<View>,
    pollAtOnce: boolean,
  ) {
    this.#try('websocket');
    this.#pollAfter(pollAtOnce ? 0 : HANDSHAKE_MS);
    this.#deadline = setTimeout(() => this.#giveUpUnlessOpen(), GIVE_UP_MS);
  }

  emit(event: string, message: unknown): void {
    if (this.transport) this.#sockets.get(this.transport)?.emit(event, message);
  }

  /** It reports nothing more. */
  close(): void {
    this.#keepOnly(undefined);
  }

  #try(transport: Transport): void {
    const isCurrent = (): boolean => this.#sockets.has(transport);

    const socket = this.open(transport, {
      opened: () => {
        if (!isCurrent() || this.transport) return;
        this.#opened.add(transport);
        if (!this.#pollingTried) this.#pollAfter(FIRST_MESSAGE_MS);
      },
      heard: (message) => {
        if (!isCurrent()) return;
        if (!this.transport) this.#keepOnly(transport);
        this.listener.heard(message);
      },
      postFailed: () => this.listener.postFailed?.(),
      ended: (problem) => {
        if (isCurrent()) this.#ended(transport, problem);
      },
    });
    this.#sockets.set(transport, socket);
  }

  #pollAfter(delay: number): void {
    clearTimeout(this.#headStart);
    this.#headStart = setTimeout(() => {
      this.#pollingTried = true;
      this.#try('polling');
    }, delay);
  }

  #ended(transport: Transport, problem: Problem | undefined): void {
    this.#drop(transport);

    if (problem || this.transport) this.listener.ended(problem);
    else if (!this.#pollingTried) this.#pollAfter(0);
    else if (transport === 'polling' || !this.#sockets.has('polling')) this.#giveUpUnlessOpen();
  }

  #giveUpUnlessOpen(): void {
    if (this.#opened.size === 0) this.listener.ended();
  }

  #keepOnly(kept: Transport | undefined): void {
    clearTimeout(this.#headStart);
    clearTimeout(this.#deadline);
    this.transport = kept;
    for (const transport of this.#sockets.keys()) {
      if (transport !== kept) this.#drop(transport);
    }
  }

  #drop(transport: Transport): void {
    const socket = this.#sockets.get(transport);
    this.#sockets.delete(transport);
    this.#opened.delete(transport);
    socket?.close();
  }
}
