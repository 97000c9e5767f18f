import { HEARTBEAT_MS } from '@roundkeeper/protocol';
import { pathOf } from './api.ts';
import { Connection, type ConnectionOptions } from './connection.ts';

/** What the browser's WebSocket and that of the `ws` package have in common. */
interface PlainSocket {
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  send(text: string): void;
  close(): void;
}

export interface SpectatorOptions extends ConnectionOptions {
  /** For Node 20, which has none of its own: pass that of the `ws` package. */
  WebSocket?: new (url: string) => PlainSocket;
}

/** A read-only connection to the public view, over a plain WebSocket. */
export class SpectatorConnection<View extends object = object> extends Connection<View> {
  readonly #WebSocket: new (url: string) => PlainSocket;
  #socket: PlainSocket | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(options: SpectatorOptions) {
    super(options);
    this.#WebSocket = options.WebSocket ?? WebSocket;
    this.openSocket();
  }

  protected openSocket(): void {
    const url = new URL(`${pathOf(this.api.id)}/watch`, this.api.server.url);
    const socket = new this.#WebSocket(url.href.replace(/^http/, 'ws'));
    const lost = (): void => {
      if (this.#socket === socket) this.lost();
    };
    let heard = false;

    socket.addEventListener('open', () => socket.send(JSON.stringify(this.hello())));
    socket.addEventListener('message', ({ data }) => {
      heard = true;
      if (this.#socket === socket) this.receive(JSON.parse(String(data)));
    });
    socket.addEventListener('close', lost);
    socket.addEventListener('error', lost);

    this.#socket = socket;
    this.#watchdog = setInterval(() => {
      if (!heard) lost();
      heard = false;
    }, 1.5 * HEARTBEAT_MS);
  }

  protected closeSocket(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    clearInterval(this.#watchdog);
    socket?.close();
  }
}
