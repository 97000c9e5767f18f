import { LIMITS, type Problem } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import type { Commit, Head, Session } from '@roundkeeper/rules/session';
import type { Audience, Table } from '@roundkeeper/rules/table';
import { Feed, isSnapshotDue, type SessionLog } from '../../log/index.ts';
import { BAD_TOKEN, problemOf, type Logger } from '../../refused.ts';
import type { Store, StoredSession } from '../../store/index.ts';
import { audienceAt, isHonoured, recognise, type Bearer } from '../access/bearer.ts';
import { Keys } from '../access/keys.ts';
import type { SpectatorFanout } from '../broadcasting/fanout.ts';
import { PresenceTracker } from '../broadcasting/presence.ts';
import { Room } from '../broadcasting/room.ts';
import { Frame, type Subscriber } from '../broadcasting/subscriber.ts';
import type { Throttle } from '../throttle.ts';
import { Clocks } from '../writing/clocks.ts';
import { lapse, type CommandServices, type WritableSession } from '../writing/commands.ts';
import type { GroupCommit } from '../writing/group-commit.ts';
import { Writer, type PendingCommand, type Stored } from '../writing/writer.ts';

/** What all of a process's sessions share. */
export interface Services extends CommandServices {
  store: Store;
  commits: GroupCommit;
  fanout: SpectatorFanout;
  snapshots: Throttle;
  logger: Logger;
}

/** Hears of each stored row. `isOwn` says that this process decided it, which only one did. */
export type CommitListener = (commit: Commit, before: Head, isOwn: boolean) => void;

const TOO_MANY_SPECTATORS: Problem = {
  code: 'rate_limited',
  reason: 'too_many_spectators',
  message: `This table already has ${LIMITS.spectators} spectators.`,
};
const TOO_MANY_TABS: Problem = {
  code: 'limit',
  reason: 'too_many_seat_connections',
  message: `This seat is open in more than ${LIMITS.socketsPerSeat} places. Reload to play here.`,
};

/** A session in memory: its writer, and the sockets and timers that follow what it writes. */
export class LiveSession implements WritableSession {
  readonly game: Game;
  readonly keys: Keys;
  readonly logger: Logger;
  readonly room: Room;
  readonly presence: PresenceTracker;
  /** When somebody last asked for it. */
  usedAt = performance.now();
  /** It runs on the write path, and so must neither throw nor take time. */
  onCommit: CommitListener | undefined;

  readonly #writer: Writer;
  readonly #clocks: Clocks;
  #ended: Problem | undefined;

  constructor(
    readonly services: Services,
    readonly record: StoredSession,
    readonly log: SessionLog,
    head: Head,
  ) {
    const { store, commits, fanout } = services;
    const logger: Logger = {
      error: (details, message) =>
        services.logger.error({ session: record.id, ...details }, message),
    };
    const keys = new Keys(record.secret);

    this.game = log.game;
    this.keys = keys;
    this.logger = logger;
    this.room = new Room(log, fanout, logger, head);
    this.#clocks = new Clocks(log.game, (id) => lapse(this, id));
    this.presence = new PresenceTracker({
      room: this.room,
      table: () => this.table,
      announce: (message) => store.announce(record.id, message),
      changed: (presence) => {
        this.room.postToAll(Frame.of(['presence', presence]));
        this.#reviewClocks();
        this.room.flush();
      },
    });

    const online = (): ReadonlySet<string> => this.presence.online;
    const publish = (rows: Stored[]): void => this.#publish(rows);
    this.#writer = new Writer(
      { restore: record.restore, log, keys, commits, logger, online, publish },
      head,
    );
    this.tick(performance.now());
  }

  /** The session after the last row that this process knows to be stored. */
  get head(): Head {
    return this.#writer.head;
  }

  get table(): Table {
    return this.head.session.table;
  }

  get isInUse(): boolean {
    return !this.room.isEmpty || this.#writer.busy !== undefined;
  }

  recognise(token: string): Bearer | undefined {
    return recognise(this.table, this.keys, token);
  }

  feed(audience: Audience): Feed {
    return new Feed(this.log, this.head.session, audience);
  }

  submit(pending: PendingCommand): void {
    if (this.#ended) pending.settle(this.#ended);
    else this.#writer.submit(pending);
  }

  async catchUpTo(seq: number): Promise<void> {
    if (seq > this.head.session.ledger.seq) await this.#writer.catchUp();
  }

  admit(subscriber: Subscriber, after: string | undefined): void {
    const { room } = this;
    if (this.#ended) return subscriber.dismiss(this.#ended);
    if (!isHonoured(this.table, subscriber.bearer)) return subscriber.dismiss(BAD_TOKEN);
    if (subscriber.seat === null && room.spectators.size >= LIMITS.spectators) {
      return subscriber.dismiss(TOO_MANY_SPECTATORS);
    }

    // The oldest gives way, since it is the likeliest to be a connection that has died unnoticed.
    const sameSeat = [...room.players].filter(({ seat }) => seat === subscriber.seat);
    if (sameSeat.length >= LIMITS.socketsPerSeat) sameSeat[0]?.dismiss(TOO_MANY_TABS);

    subscriber.audience = audienceAt(this.table, subscriber.seat);
    room.add(subscriber);
    this.presence.socketChanged(subscriber.seat);
    const clocks = this.#clocks.left(subscriber.sight);
    subscriber.post(Frame.of(['presence', this.presence.current], ['clocks', clocks]));
    room.sync(subscriber, after);
  }

  leave(subscriber: Subscriber): void {
    this.usedAt = performance.now();
    this.room.remove(subscriber);
    if (!this.#ended) this.presence.socketChanged(subscriber.seat);
  }

  look(subscriber: Subscriber, isLooking: boolean): void {
    if (this.#ended || subscriber.isLooking === isLooking) return;
    subscriber.isLooking = isLooking;
    this.presence.lookingChanged();
  }

  /** Periodic work: presence and clocks. */
  tick(now: number): void {
    if (this.#ended) return;
    this.room.forgetSyncs();
    this.presence.tick(now);
    this.#reviewClocks();
    this.room.flush();
  }

  /** Takes no more commands, answers those that it has, and then closes its sockets. */
  async end(reason: Problem): Promise<void> {
    this.#ended = reason;
    this.#clocks.stop();
    await this.#writer.busy;
    this.room.dismissAll(reason);
    this.presence.stop();
  }

  #publish(rows: Stored[]): void {
    const { seats } = this.room.table;
    for (const { commit, pending } of rows) {
      const before = this.room.head;
      this.room.post(commit, pending?.sender);
      this.onCommit?.(commit, before, pending !== undefined);
      if (pending && isSnapshotDue(commit.head.session)) void this.#snapshot(commit.head.session);
    }
    if (this.table.seats !== seats) this.presence.review();
    this.#reviewClocks();
    // Every session of this commit encodes its frames before any of them is written.
    queueMicrotask(() => this.room.flush());
  }

  /** It waits its turn, so that many tables that reach one together do not hold up play. */
  async #snapshot(session: Session): Promise<void> {
    await this.services.snapshots.pass();
    if (this.#ended || session.ledger.seq < this.log.renamedAt) return;
    await this.log.trySnapshot(session);
  }

  #reviewClocks(): void {
    if (this.#ended) return;
    try {
      for (const sight of this.#clocks.review(this.head, this.presence.online.size > 0)) {
        this.room.postToAll(Frame.of(['clocks', this.#clocks.left(sight)]), sight);
      }
    } catch (error) {
      problemOf(error, this.logger);
    }
  }
}
