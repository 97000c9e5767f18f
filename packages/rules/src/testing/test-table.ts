import { isRefusal, type FeedEntry, type Id, type Refusal } from '@roundkeeper/protocol';
import { hashSeed, portableHmac } from '../dice/index.ts';
import type { Action, Game, GameTypes, Opening } from '../game/game.ts';
import { passagesIn, plain } from '../game/passages.ts';
import {
  afterRow,
  Amendments,
  blankSession,
  entriesOf,
  execute,
  headOf,
  revOf,
  updateFor,
  viewOf,
  type Commit,
  type Head,
  type Request,
  type Row,
  type Session,
} from '../session/index.ts';
import {
  actionsOf,
  audienceOf,
  clocksOf,
  lapseOf,
  pointOfRow,
  schemaOfEvent,
  stamp,
  withoutWords,
  wordsErased,
} from '../table/index.ts';
import type { Audience, Clock, Erasure, Sent, SessionView, TableCommand } from '../table/index.ts';
import { withLoadedDice } from './loaded-dice.ts';

export interface Setup {
  gm?: boolean;
  timed?: boolean;
  houseRules?: object;
  opening?: Opening;
  /** Two tables with the same seed, given the same commands, roll the same dice. */
  seed?: number;
}

export interface Sending {
  /** Faces for the game's dice, in the order that they are rolled. All must be used. */
  dice?: number[];
  /** The command's id. Without one, commands are numbered in order. */
  id?: string;
}

type AnyCommand = TableCommand | Sent | (Sent & Record<string, unknown>);

/** A session in memory, on the real rules, for tests that read like an example of play. */
export class TestTable<T extends GameTypes = GameTypes> {
  /** The creator's seat: the GM, unless the table has none. */
  readonly host: Id;
  /** Every seat is online until a test takes it out. */
  readonly online = new Set<Id>();
  /** What was decided and sent at the time. */
  readonly commits: Commit[] = [];
  /** The log as it is stored now, and the session after each number of its rows. */
  rows: Row[] = [];
  sessions: Session[];
  head: Head;
  private readonly game: Game;
  private readonly script: number[] = [];
  private readonly seed: number;
  private numbered = 0;

  constructor(game: Game<T>, { seed = 1, ...setup }: Setup = {}) {
    this.game = withLoadedDice(game, this.script);
    this.seed = seed;
    this.head = headOf(game, blankSession(game));
    this.sessions = [this.head.session];
    this.host = this.seat({ type: 'session.begin', tokenHash: 'host', ...setup });
  }

  get state(): T['state'] {
    return plain(this.head.session.game);
  }

  join(name: string): Id {
    return this.seat({ type: 'seat.join', name, tokenHash: name });
  }

  /** Sends a command that must be accepted, and gives the entries that its sender sees. */
  send(seat: Id | null, command: AnyCommand, sending?: Sending): FeedEntry[] {
    const outcome = this.attempt(seat, command, sending);
    if (isRefusal(outcome)) throw new Error(`${command.type} was refused: ${outcome.message}`);
    return updateFor(outcome, seat === null ? 'gm' : this.audience(seat))?.entries ?? [];
  }

  /** Sends a command that must be refused. */
  refusal(seat: Id, command: AnyCommand, sending?: Sending): Refusal {
    const outcome = this.attempt(seat, command, sending);
    if (!isRefusal(outcome)) throw new Error(`${command.type} was accepted`);
    return outcome;
  }

  /** A move that names no step gets the present one. No seat means the server itself. */
  attempt(seat: Id | null, command: AnyCommand, { dice, id }: Sending = {}): Commit | Refusal {
    const sent = 'step' in command ? command : stamp(this.head.gm, command);
    const key = hashSeed(`${this.seed} ${id ?? this.numbered++}`).slice(0, 16);
    const request = { key, fingerprint: '', seat, command: sent, internal: seat === null };

    this.script.splice(0, Infinity, ...(dice ?? []));
    const outcome = this.execute(request);
    if (isRefusal(outcome)) return outcome;
    if (this.script.length > 0) throw new Error(`Scripted faces left over: ${this.script.join()}`);

    this.commits.push(outcome);
    this.rows.push(outcome.row);
    this.sessions.push(outcome.head.session);
    this.head = outcome.head;
    for (const erasure of outcome.row.events.filter(wordsErased.is)) this.erase(erasure);
    return outcome;
  }

  /** What a seat sees, or a spectator if no seat is given. */
  view(seat?: Id): SessionView<T['view']> {
    return viewOf(this.head, this.audience(seat));
  }

  feed(seat?: Id): FeedEntry[] {
    const audience = this.audience(seat);
    const { game, rows } = this;
    const now = this.head.session;
    const amendments = new Amendments(game, now, rows);
    return rows.flatMap((row) => entriesOf(game, now, row, audience, amendments.takenBackIn(row)));
  }

  actions(seat: Id): Action<Sent<T['command']>>[] {
    return actionsOf(this.game, this.view(seat), seat);
  }

  /** Everything that was ever sent to a seat or to the spectators, to compare or to search. */
  bytes(seat?: Id): string {
    const audience = this.audience(seat);
    const frames = this.commits.flatMap((commit) => {
      const update = updateFor(commit, audience);
      return update ? [{ rev: revOf(commit.head.session.ledger, audience), ...update }] : [];
    });
    return JSON.stringify([frames, this.view(seat), this.feed(seat)]);
  }

  clocks(): Clock[] {
    return clocksOf(this.game, this.head.gm);
  }

  /** Lets the shortest clock run out. */
  lapse(sending?: Sending): FeedEntry[] {
    const [clock] = this.clocks().sort((a, b) => a.seconds - b.seconds);
    if (!clock) throw new Error('No clock is running');
    return this.send(null, lapseOf(this.game, this.head.gm, clock), { id: clock.id, ...sending });
  }

  /** Forgets all but the stored log, as a restarted server does. */
  reload(): void {
    this.sessions = this.fold(JSON.parse(JSON.stringify(this.rows)));
    this.head = headOf(this.game, this.sessions.at(-1) ?? blankSession(this.game));
  }

  private audience(seat: Id | undefined): Audience {
    return audienceOf(this.head.session.table.seats[seat ?? '']);
  }

  private seat(command: AnyCommand): Id {
    this.send(null, command);
    const seat = Object.keys(this.head.session.table.seats).at(-1) ?? '';
    this.online.add(seat);
    return seat;
  }

  private execute(request: Request): Commit | Refusal {
    const { rows, sessions } = this;
    return execute(this.game, this.head, request, {
      now: 0,
      online: this.online,
      hmac: portableHmac,
      seed: (secret, index, restore = '') => hashSeed(`${this.seed} ${secret} ${index}${restore}`),
      past: {
        rowByKey: (key) => rows.find((row) => row.key === key),
        rowAt: (seq) => rows[seq - 1],
        sessionAt: (seq) => sessions[seq],
        // A recap is drafted by the server's reading of its log, and is tested there.
        evening: [],
      },
    });
  }

  /** As the server does, it clears the whole log of words that have been taken out. */
  private erase(erasure: Erasure): void {
    const { game } = this;
    const spent = passagesIn(erasure.names).map(({ id }) => id);
    const all = { names: erasure.names, passages: [...erasure.passages, ...spent] };

    this.rows = this.rows.map((row) => ({
      ...row,
      events: row.events.map((event) => withoutWords(game, schemaOfEvent(game, event), event, all)),
    }));
    this.sessions = this.fold(this.rows);
  }

  private fold(rows: Row[]): Session[] {
    const sessions = [blankSession(this.game)];
    for (const row of rows) {
      const before = sessions[row.seq - 1] ?? blankSession(this.game);
      sessions.push(afterRow(this.game, before, row, sessions[pointOfRow(row) ?? -1]));
    }
    return sessions;
  }
}
