import {
  PlayerConnection,
  SpectatorConnection,
  type Api,
  type Connection,
  type SessionApi,
} from '@roundkeeper/client';
import type { CreatedSession } from '@roundkeeper/protocol';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const MOVES = 16;
const PAUSE_MS = 1_500;
const PLAYERS = 2;

/** A session with its GM connected. */
export class Visit {
  readonly gm: PlayerConnection;

  constructor(
    private readonly api: Api,
    private readonly session: CreatedSession,
  ) {
    this.gm = new PlayerConnection(this.#door(session.token));
  }

  async join(name: string): Promise<PlayerConnection> {
    const { id, invites } = this.session;
    const { token } = await this.api.join(id, { invite: invites.player, name });
    return new PlayerConnection(this.#door(token)).ready();
  }

  watch(): Promise<Connection<object>> {
    const door = this.#door(this.session.invites.spectator);
    return new SpectatorConnection({ ...door, WebSocket }).ready();
  }

  /** Any listed move, or a roll if there is none. An automatic foe may get in first. */
  async move(): Promise<void> {
    const actions = await this.gm.api.actions();
    const action = actions[Math.floor(Math.random() * actions.length)];
    const answer = await this.gm.send(action?.command ?? { type: 'dice.roll', notation: '2d6' });
    if (!answer.ok && !['stale', 'illegal'].includes(answer.code)) throw new Error(answer.message);
  }

  /** Plays for a while, as spectators look in, and somebody's line drops halfway. */
  async play(players: PlayerConnection[]): Promise<void> {
    let watcher = await this.watch();

    for (let move = 1; move <= MOVES; move++) {
      await this.move();
      if (move === MOVES / 2) (players[0] ?? this.gm).reconnect();
      if (move % 4 === 0) {
        await players.at(-1)?.send({ type: 'chat.say', text: `Move ${move}, and still standing` });
        watcher.close();
        watcher = await this.watch();
      }
      await sleep(PAUSE_MS);
    }
    watcher.close();
  }

  #door(token: string): { url: string; session: string; token: string; keepFeed: number } {
    return { url: this.api.url, session: this.session.id, token, keepFeed: 100 };
  }
}

/** One group comes, plays and goes. Every other one plays against the clock and automatic foes. */
export async function playVisit(api: Api, game: string, number: number): Promise<SessionApi> {
  const opening = number % 2 === 0 ? { demo: true } : { trial: true };
  const session = await api.create({ game, ...opening });
  const visit = new Visit(api, session);

  const players: PlayerConnection[] = [];
  while (players.length < PLAYERS) players.push(await visit.join(`Player ${players.length + 1}`));
  await visit.play(players);

  await visit.gm.send({ type: 'rewind.undo' });
  for (const connection of [visit.gm, ...players]) connection.close();
  return visit.gm.api;
}

/** Somebody comes back to a session that the server has let go, and may be done with it. */
export async function lookBack(gm: SessionApi, number: number): Promise<void> {
  await gm.feed({ search: 'standing' });
  await gm.export();
  if (number % 2 === 0) await gm.delete();
}
