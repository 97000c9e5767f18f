import { HEARTBEAT_MS, LIMITS, type Problem } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import type { Commit, Head, Session } from '@roundkeeper/rules/session';
import { isTableEvent, type Audience, type Table } from '@roundkeeper/rules/table';
import type { Store, StoredSession } from '../store/index.ts';
import { audienceAt, isHonoured, recognise, type Bearer } from './bearer.ts';
import { Clocks } from './clocks.ts';
import { lapse } from './commands.ts';
import type { Commits } from './commits.ts';
import { Feed } from './feed.ts';
import type { Guest } from './guest.ts';
import { Keys } from './keys.ts';
import { Parcel } from './listener.ts';
import { isSnapshotDue, type SessionLog } from './log.ts';
import type { Order } from './order.ts';
import { Attendance } from './presence.ts';
import type { Rate } from './rate.ts';
import { BAD_TOKEN, problemOf, type Logger } from './refused.ts';
import { Room } from './room.ts';
import type { Rounds } from './rounds.ts';
import { finishErasing } from './taken-out.ts';
import type { Turnstile } from './turnstile.ts';
import { Writer, type Stored } from './writer.ts';

/** What all of a process's sessions share. */
export interface House {
  store: Store;
  commits: Commits;
  rounds: Rounds;
  snapshots: Turnstile;
  logger: Logger;
  /** Undefined if rates are not limited. */
  commandRate: Rate | undefined;
  onCommand?: ((outcome: string, seconds: number) => void) | undefined;
}

const BEAT = Parcel.of(['beat']);
const CROWD_FULL: Problem = {
  code: 'rate_limited',
  message: `This table already has ${LIMITS.spectators} spectators.`,
};
const TOO_MANY_TABS: Problem = {
  code: 'limit',
  message: `This seat is open in more than ${LIMITS.socketsPerSeat} places. Reload to play here.`,
};

/** A session in memory: its writer, and the sockets and timers that follow what it writes. */
export class LiveSession {
  readonly game: Game;
  readonly keys: Keys;
  readonly logger: Logger;
  readonly room: Room;
  readonly attendance: Attendance;
  /** When somebody last asked for it. */
  usedAt = Date.now();

  readonly #writer: Writer;
  readonly #clocks: Clocks;
  #beatAt = Date.now();
  #ended: Problem | undefined;

  constructor(
    readonly house: House,
    readonly record: StoredSession,
    readonly log: SessionLog,
    head: Head,
  ) {
    const { store, commits, rounds } = house;
    const logger: Logger = {
      error: (details, message) => house.logger.error({ session: record.id, ...details }, message),
    };
    const keys = new Keys(record.secret);

    this.game = log.game;
    this.keys = keys;
    this.logger = logger;
    this.room = new Room(log, rounds, logger, head);
    this.#clocks = new Clocks(log.game, (id) => lapse(this, id));
    this.attendance = new Attendance({
      room: this.room,
      table: () => this.table,
      announce: (message) => store.announce(record.id, message),
      changed: (presence) => {
        this.room.postToAll(Parcel.of(['presence', presence]));
        this.#windClocks();
        this.room.flush();
      },
    });

    const online = (): ReadonlySet<string> => this.attendance.online;
    const publish = (rows: Stored[]): void => this.#publish(rows);
    this.#writer = new Writer({ log, keys, commits, logger, online, publish }, head);
    this.tick(Date.now());
    finishErasing(log, this.table).catch((error) => problemOf(error, logger));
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

  submit(order: Order): void {
    if (this.#ended) order.settle(this.#ended);
    else this.#writer.submit(order);
  }

  async catchUpTo(seq: number): Promise<void> {
    if (seq > this.head.session.ledger.seq) await this.#writer.catchUp();
  }

  admit(guest: Guest, after: string | undefined): void {
    const { room } = this;
    if (this.#ended) return guest.dismiss(this.#ended);
    if (!isHonoured(this.table, guest.bearer)) return guest.dismiss(BAD_TOKEN);
    if (guest.seat === null && room.crowd.size >= LIMITS.spectators)
      return guest.dismiss(CROWD_FULL);

    // The oldest gives way, since it is the likeliest to be a line that has died unnoticed.
    const sameSeat = [...room.players].filter(({ seat }) => seat === guest.seat);
    if (sameSeat.length >= LIMITS.socketsPerSeat) sameSeat[0]?.dismiss(TOO_MANY_TABS);

    guest.audience = audienceAt(this.table, guest.seat);
    room.add(guest);
    this.attendance.moved(guest.seat);
    const clocks = this.#clocks.left(guest.sight);
    guest.post(Parcel.of(['presence', this.attendance.presence], ['clocks', clocks]));
    room.sync(guest, after);
  }

  leave(guest: Guest): void {
    this.usedAt = Date.now();
    this.room.remove(guest);
    if (!this.#ended) this.attendance.moved(guest.seat);
  }

  /** The chores that time alone brings. */
  tick(now: number): void {
    if (this.#ended) return;
    if (now - this.#beatAt > HEARTBEAT_MS) {
      this.#beatAt = now;
      this.room.postToCrowd(BEAT);
    }
    this.room.forgetSyncs();
    this.attendance.tick(now);
    this.#windClocks();
    this.room.flush();
  }

  /** Takes no more commands, answers those that it has, and then closes its sockets. */
  async end(reason: Problem): Promise<void> {
    this.#ended = reason;
    this.#clocks.stop();
    await this.#writer.busy;
    this.room.dismissAll(reason);
    this.attendance.stop();
  }

  #publish(rows: Stored[]): void {
    const { seats } = this.room.table;
    for (const { commit, order } of rows) {
      this.room.post(commit, order?.asker);
      if (order) this.#tidyAfter(commit);
    }
    if (this.table.seats !== seats) this.attendance.review();
    this.#windClocks();
    // Every session of this commit encodes its frames before any of them is written.
    queueMicrotask(() => this.room.flush());
  }

  #tidyAfter({ row, head }: Commit): void {
    const { house, logger, record } = this;
    if (isSnapshotDue(head.session)) void this.#snapshot(head.session);

    for (const event of row.events) {
      if (!isTableEvent(event) || event.type !== 'entry.pictureRemoved') continue;
      house.store
        .deletePicture(record.id, event.picture)
        .catch((error) => problemOf(error, logger));
    }
  }

  /** It waits its turn, so that many tables that reach one together do not hold up play. */
  async #snapshot(session: Session): Promise<void> {
    await this.house.snapshots.pass();
    if (!this.#ended) await this.log.snapshot(session);
  }

  #windClocks(): void {
    if (this.#ended) return;
    try {
      for (const sight of this.#clocks.review(this.head, this.attendance.online.size > 0)) {
        this.room.postToAll(Parcel.of(['clocks', this.#clocks.left(sight)]), sight);
      }
    } catch (error) {
      problemOf(error, this.logger);
    }
  }
}
