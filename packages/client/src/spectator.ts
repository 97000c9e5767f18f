import { HEARTBEAT_MS } from '@roundkeeper/protocol';
import { pathOf } from './api.ts';
import { Connection, type ConnectionOptions } from './connection.ts';
import { openSocketIo, type Socket, type SocketListener, type Transport } from './socket.ts';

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

/** A read-only connection to the public view, over a plain WebSocket or else by polling. */
export class SpectatorConnection<View extends object = object> extends Connection<View> {
  readonly #WebSocket: new (url: string) => PlainSocket;

  constructor(options: SpectatorOptions) {
    super(options);
    this.#WebSocket = options.WebSocket ?? WebSocket;
    this.connect();
  }

  protected openSocket(transport: Transport, listener: SocketListener<View>): Socket {
    if (transport === 'websocket') return this.#openWebSocket(listener);

    const { server, id: session } = this.api;
    const auth = { ...this.hello(), watch: true } as const;
    return openSocketIo({ url: server.url, session, auth, transport }, listener);
  }

  #openWebSocket(listener: SocketListener<View>): Socket {
    const url = new URL(`${pathOf(this.api.id)}/watch`, this.api.server.url);
    const socket = new this.#WebSocket(url.href.replace(/^http/, 'ws'));
    let heard = false;

    socket.addEventListener('open', () => {
      socket.send(JSON.stringify(this.hello()));
      listener.opened();
    });
    socket.addEventListener('message', ({ data }) => {
      heard = true;
      listener.heard(JSON.parse(String(data)));
    });
    socket.addEventListener('close', () => listener.ended());
    socket.addEventListener('error', () => listener.ended());

    const watchdog = setInterval(() => {
      if (!heard) listener.ended();
      heard = false;
    }, 1.5 * HEARTBEAT_MS);

    return {
      close() {
        clearInterval(watchdog);
        socket.close();
      },
    };
  }
}
