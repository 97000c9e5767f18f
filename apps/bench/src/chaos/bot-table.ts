import {
  Api,
  PlayerConnection,
  randomId,
  SpectatorConnection,
  type Connection,
  type SessionApi,
} from '@roundkeeper/client';
import { LIMITS, type FeedEntry } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import { actionsOf, type SessionView } from '@roundkeeper/rules/table';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Evidence, Sent, Sight } from './audit.ts';
import type { Chance } from './chance.ts';
import { persist, until } from './waiting.ts';

const MOST_PAUSE_MS = 30;
/** A table that outlives this many commands makes way for a new one. */
const MOST_COMMANDS = 1_500;
const COMMANDS_PER_REVISION = 12;

type Player = PlayerConnection<SessionView>;

interface Choice {
  command: { type: string };
  marker?: string;
}

/** Called with each command's answer, and the time that it was first sent. */
export type OnSent = (sent: Sent, sentAt: number) => void;

async function freshSight(api: SessionApi): Promise<Sight> {
  const feed: FeedEntry[] = [];
  for (let more = true; more;) {
    const page = await api.feed({ limit: LIMITS.feedPage, before: feed[0]?.id });
    feed.unshift(...page.entries);
    more = page.more;
  }
  return { ...(await api.view()), feed };
}

/** A demo session with a GM, a player and a spectator, each on a server picked at random. */
export class BotTable {
  readonly connections: Connection<SessionView>[];
  readonly #sent: Sent[] = [];
  #over = false;

  private constructor(
    readonly game: Game,
    private readonly players: [gm: Player, ...others: Player[]],
    spectator: Connection<SessionView>,
    private readonly openingRev: number,
    private readonly chance: Chance,
  ) {
    this.connections = [...players, spectator];
  }

  static async gather(game: Game, urls: string[], chance: Chance): Promise<BotTable> {
    const api = new Api(chance.pick(urls));
    const { id, token, invites } = await persist(() => api.create({ game: game.id, demo: true }));
    const joining = { invite: invites.player, name: 'Guest', id: randomId() };
    const guest = await persist(() => api.join(id, joining));
    const { rev } = await persist(() => api.session(id, token).view());

    const to = (token: string) => ({ url: chance.pick(urls), session: id, token });
    const seat = (token: string): Player => new PlayerConnection(to(token));
    const spectator = new SpectatorConnection<SessionView>({ ...to(invites.spectator), WebSocket });
    // The GM has two devices, which race for the same moves.
    return new BotTable(
      game,
      [seat(token), seat(token), seat(guest.token)],
      spectator,
      rev,
      chance,
    );
  }

  /** Plays until the game is over or `stop` is called, and then lets every client catch up. */
  async play(onSent: OnSent): Promise<void> {
    try {
      await Promise.all(this.players.map((player) => this.#playSeat(player, onSent)));
      for (const connection of this.connections) {
        const { rev } = await persist(() => connection.api.view());
        await until('every client has caught up', () => connection.state.rev >= rev);
      }
    } finally {
      this.close();
    }
  }

  stop(): void {
    this.#over = true;
  }

  close(): void {
    this.stop();
    for (const connection of this.connections) connection.close();
  }

  async evidence(): Promise<Evidence> {
    const clients: Evidence['clients'] = [];
    for (const { api, state } of this.connections) {
      const name = state.seat === null ? 'The spectator' : `Seat ${state.seat}`;
      clients.push({ name, patched: state, fresh: await freshSight(api) });
    }
    const stored = await freshSight(this.players[0].api);
    const exported = await (await this.players[0].api.export()).text();
    return { openingRev: this.openingRev, sent: this.#sent, stored, exported, clients };
  }

  async #playSeat(player: Player, onSent: OnSent): Promise<void> {
    const chance = this.chance.fork();
    const send = async ({ command, marker }: Choice): Promise<Sent> => {
      const sentAt = Date.now();
      const sent = { type: command.type, marker, answer: await player.send(command) };
      this.#sent.push(sent);
      onSent(sent, sentAt);
      return sent;
    };
    await player.ready();

    while (!this.#over && this.#sent.length < MOST_COMMANDS) {
      const revises = player === this.players[0] && chance.below(COMMANDS_PER_REVISION) === 0;
      if (revises) await this.#revise(send, chance);
      else await send(this.#choose(player, chance));
      await sleep(chance.below(MOST_PAUSE_MS));
    }
  }

  /** An undo, or else a message or a name that is written and then taken out. */
  async #revise(send: (choice: Choice) => Promise<Sent>, chance: Chance): Promise<void> {
    if (chance.below(2) === 0) return void (await send({ command: { type: 'rewind.undo' } }));

    const marker = `regret${randomId(6)}`;
    const written = await send({
      command: chance.pick([
        { type: 'chat.say', text: marker },
        { type: 'table.arrange', name: marker },
      ]),
      marker,
    });
    const removal = {
      type: 'entry.remove',
      entry: written.answer.ok && written.answer.feed[0]?.id,
    };
    written.takenOut = (await send({ command: removal })).answer.ok;
  }

  #choose(player: Player, chance: Chance): Choice {
    const { view, seat } = player.state;
    const moves = view ? actionsOf(this.game, view, seat) : [];
    if (moves.length === 0 && player === this.players[0]) this.stop();
    if (moves.length > 0 && chance.below(4) > 0) return chance.pick(moves);

    const marker = `mark${randomId(6)}`;
    const secret = Boolean(view?.table.hasGm) && chance.below(2) === 0;
    const command = chance.pick([
      { type: 'chat.say', text: marker },
      { type: 'dice.roll', notation: `3d6 ${marker}`, secret },
    ]);
    return { command, marker };
  }
}
