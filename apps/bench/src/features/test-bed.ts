import {
  Api,
  PlayerConnection,
  SpectatorConnection,
  type Connection,
  type SessionApi,
} from '@roundkeeper/client';
import type { NewSession } from '@roundkeeper/protocol';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import type { Host } from '../load/host.ts';
import { closeAllSockets } from '../load/sockets.ts';
import { Screens } from '../page/screens.ts';

/** A server with a neighbouring table at play on it, and every way to reach it. */
export class TestBed {
  readonly api: Api;
  readonly screens = new Screens();
  readonly #neighbour: ChildProcess;
  readonly #connections: Connection<object>[] = [];
  readonly #made = new Map<(bed: TestBed, size: number) => unknown, Map<number, SessionApi>>();

  constructor(readonly host: Host) {
    this.api = new Api(host.url);
    this.#neighbour = fork(new URL('neighbour.ts', import.meta.url), [host.url]);
  }

  /** Each of the neighbour's waits for an answer since it was last asked, in milliseconds. */
  async waits(): Promise<number[]> {
    this.#neighbour.send('?');
    const [waits] = await once(this.#neighbour, 'message');
    return waits;
  }

  /** The longest of them. */
  async stall(): Promise<number> {
    return Math.max(...(await this.waits()));
  }

  async create<View>(session: NewSession): Promise<SessionApi<View>> {
    const { id, token } = await this.api.create(session);
    return this.api.session(id, token);
  }

  /** A session that is slow to make, and so is made once for all the features that read it. */
  async shared(
    make: (bed: TestBed, size: number) => Promise<SessionApi>,
    size: number,
  ): Promise<SessionApi> {
    const bySize = this.#made.get(make) ?? new Map<number, SessionApi>();
    const session = bySize.get(size) ?? (await make(this, size));
    this.#made.set(make, bySize.set(size, session));
    return session;
  }

  play<View extends object>({ id, token }: SessionApi<View>): Promise<PlayerConnection<View>> {
    const player = new PlayerConnection<View>({ url: this.host.url, session: id, token });
    this.#connections.push(player);
    return player.ready();
  }

  watch(session: string, token: string): Promise<SpectatorConnection> {
    const spectator = new SpectatorConnection({ url: this.host.url, session, token, WebSocket });
    this.#connections.push(spectator);
    return spectator.ready();
  }

  /** A place for a file, which goes when the server does. */
  file(name: string): string {
    return join(this.host.folder, name);
  }

  /** Gives what the command prints. */
  command(...words: string[]): Promise<string> {
    return this.host.command(...words);
  }

  async hostKey(): Promise<string | undefined> {
    return (await this.command('host')).trim().split('#')[1];
  }

  /** Sends away everybody but the neighbour. */
  async clear(): Promise<void> {
    for (const connection of this.#connections.splice(0)) connection.close();
    closeAllSockets();
    await this.screens.clear();
  }

  async close(): Promise<void> {
    this.#neighbour.kill();
    await this.screens.close();
  }
}

/** A refusal is quick, and must not pass for the real thing. */
export async function accepted<Command extends { type: string }>(
  player: PlayerConnection,
  command: Command,
): Promise<void> {
  const answer = await player.send(command);
  if (!answer.ok) throw new Error(`${command.type} was refused: ${answer.message}`);
}
