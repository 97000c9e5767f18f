import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { onTestFinished } from 'vitest';

export interface ProxyFaults {
  /** `stalled` never answers the handshake, and `muted` passes it on and nothing after it. */
  webSockets?: 'refused' | 'stalled' | 'muted';
  /** What happens to a body of more than `bytes`. */
  bodies?: { bytes: number; answer: 'html' | 'json' | 'reset' };
  /** It answers everything with a 502, as if the server behind it were down. */
  down?: boolean;
}

/** A real proxy on loopback, in front of a test's own server. It closes when the test ends. */
export class FaultyProxy {
  port = 0;
  readonly #sockets = new Set<Socket>();
  readonly #dead = new WeakSet<Duplex>();

  private constructor(
    private readonly target: URL,
    public faults: ProxyFaults,
  ) {}

  static async before(target: string, faults: ProxyFaults = {}): Promise<FaultyProxy> {
    const proxy = new FaultyProxy(new URL(target), faults);
    const server = createServer((incoming, outgoing) => proxy.#forward(incoming, outgoing))
      .on('upgrade', (incoming, socket) => proxy.#upgrade(incoming, socket))
      .on('connection', (socket) => proxy.#track(socket));

    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = server.address();
    if (typeof address === 'object' && address) proxy.port = address.port;
    onTestFinished(() => {
      server.close();
      proxy.hangUp();
    });
    return proxy;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The open WebSockets stay open and carry nothing more, as after a phone's sleep. New ones work. */
  blackHole(): void {
    for (const socket of this.#sockets) this.#dead.add(socket);
  }

  /** Loses what the server says on the open WebSockets, while all that is sent still reaches it. */
  loseAnswers(): void {
    for (const socket of this.#sockets) {
      if (socket.remotePort === Number(this.target.port)) this.#dead.add(socket);
    }
  }

  hangUp(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => this.#sockets.delete(socket));
  }

  #forward(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const { method, headers, url: path } = incoming;
    const { bodies, down } = this.faults;
    const refuse = (status: number, type: string, text: string): void => {
      incoming.resume();
      outgoing.writeHead(status, { 'content-type': type }).end(text);
    };

    if (bodies && Number(headers['content-length']) > bodies.bytes) {
      if (bodies.answer === 'html') refuse(413, 'text/html', '<h1>Too Large</h1>');
      else if (bodies.answer === 'json') refuse(413, 'application/json', '{"message":"Too large"}');
      else incoming.socket.resetAndDestroy();
      return;
    }
    if (down) return refuse(502, 'text/html', '<h1>Bad Gateway</h1>');

    const onward = request(this.target, { method, headers, path, agent: false }, (answer) => {
      answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    onward.on('error', () => outgoing.destroy());
    outgoing.on('close', () => onward.destroy());
    incoming.pipe(onward);
  }

  #upgrade({ url, headers }: IncomingMessage, client: Duplex): void {
    const { webSockets, down } = this.faults;
    if (down || webSockets === 'refused') return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    if (webSockets === 'stalled') return;

    const server = this.#track(connect(Number(this.target.port), this.target.hostname));
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
    server.write([`GET ${url} HTTP/1.1`, ...fields, '', ''].join('\r\n'));

    if (webSockets === 'muted') {
      server.once('data', (bytes) =>
        client.write(bytes.subarray(0, bytes.indexOf('\r\n\r\n') + 4)),
      );
    } else {
      this.#relay(server, client);
      this.#relay(client, server);
    }
  }

  #relay(from: Duplex, to: Duplex): void {
    from.on('data', (bytes) => this.#dead.has(from) || to.write(bytes));
    from.on('end', () => this.#dead.has(from) || to.end());
  }
}
