import { ApiError, randomId, type Api, type SessionApi } from '@roundkeeper/client';
import type { Accepted, CreatedSession, NewSession } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { until } from '../chaos/waiting.ts';
import { closeAllSockets, openSocketIo, socketIoUrl } from '../load/sockets.ts';

export type Command = { type: string } & Record<string, unknown>;
type Seat = SessionApi<SessionView>;

/** A session that is being filled, and all its seats. */
export class Table {
  readonly host: Seat;
  readonly seats: Seat[];
  /** How often the server has dropped a socket for reading too slowly. */
  dropped = 0;
  /** The seats whose sockets have not yet been sent `#marker`. */
  readonly #behind = new Set<Seat>();
  readonly #sockets = new Map<Seat, WebSocket>();
  #marker = '';

  private constructor(
    readonly api: Api,
    readonly created: CreatedSession,
    private readonly hasGm: boolean,
  ) {
    this.host = api.session(created.id, created.token);
    this.seats = [this.host];
  }

  static async open(api: Api, session: NewSession): Promise<Table> {
    return new Table(api, await api.create({ timed: false, ...session }), session.gm !== false);
  }

  /** A seat that has overspent is told to wait, which is no refusal of the command. */
  async send(command: Command, seat = this.host, id = randomId()): Promise<Accepted> {
    for (; ; await sleep(250)) {
      try {
        return await seat.send(command, id);
      } catch (error) {
        if (!(error instanceof ApiError && error.code === 'rate_limited')) throw error;
      }
    }
  }

  /** Sends what takes a ruling. Without a GM, the table votes for it. */
  async rule(command: Command): Promise<Accepted> {
    const asked = await this.send(command);
    if (this.hasGm) return asked;

    return this.carry(Object.keys((await this.view()).table.votes).at(-1));
  }

  /** Of the host's votes. Gives the answer to the ballot that makes a majority. */
  async carry(vote: string | undefined): Promise<Accepted> {
    const yes = { type: 'vote.cast', vote, ballot: true };
    const [last, ...others] = this.seats.slice(1, 1 + Math.floor(this.seats.length / 2));
    for (const seat of others) await this.send(yes, seat);
    return this.send(yes, last);
  }

  async view(): Promise<SessionView> {
    return (await this.host.view()).view;
  }

  async characters(): Promise<string[]> {
    return Object.keys((await this.view()).game.characters);
  }

  async seat(count: number): Promise<void> {
    const { id, invites } = this.created;
    while (this.seats.length < count) {
      const joining = { invite: invites.player, name: `Player ${this.seats.length}` };
      this.seats.push(this.api.session(id, (await this.api.join(id, joining)).token));
    }
  }

  /** Opens a socket for every seat. They parse nothing, or 32 large views would stall the run. */
  async connect(): Promise<void> {
    closeAllSockets();
    await Promise.all(this.seats.map((seat) => this.#open(seat)));
  }

  /** Waits until every seat has been sent all that has happened. One that fell behind returns. */
  async catchUp(): Promise<void> {
    if (this.#sockets.size === 0) return;
    this.#marker = `mark${randomId(6)}`;
    for (const seat of this.seats) this.#behind.add(seat);
    await this.send({ type: 'chat.say', text: this.#marker }, this.seats.at(-1));

    await until('every seat has caught up', async () => {
      for (const [seat, { readyState, CLOSED }] of this.#sockets) {
        if (readyState !== CLOSED) continue;
        this.dropped += 1;
        await this.#open(seat);
      }
      return this.#behind.size === 0;
    });
  }

  async #open(seat: Seat): Promise<void> {
    const url = socketIoUrl(this.api.url, `&session=${this.created.id}`);
    const socket = await openSocketIo(
      url,
      `40${JSON.stringify({ token: seat.token })}`,
      (frame) => {
        if (this.#behind.has(seat) && frame.includes(this.#marker)) this.#behind.delete(seat);
      },
    );
    this.#sockets.set(seat, socket);
  }
}
