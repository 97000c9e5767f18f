import type { Problem } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import type { Commit, Head } from '@roundkeeper/rules/session';
import type { Table } from '@roundkeeper/rules/table';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { SessionLog } from '../../log/index.ts';
import type { Logger } from '../../refused.ts';
import { audienceAt, isHonoured } from '../access/bearer.ts';
import type { SpectatorFanout } from './fanout.ts';
import { Frame, type Subscriber } from './subscriber.ts';
import { Syncs } from './syncs.ts';
import { Updates } from './updates.ts';

const SEAT_REMOVED: Problem = {
  code: 'unauthorized',
  reason: 'seat_removed',
  message: 'Your seat has been removed.',
};
const SEAT_MOVED: Problem = {
  code: 'unauthorized',
  reason: 'seat_moved',
  message: 'Your seat moved to another device.',
};
const INVITE_REPLACED: Problem = {
  code: 'unauthorized',
  reason: 'invite_replaced',
  message: 'The link for spectators has been replaced. Ask for the new one.',
};

const LEFT: Problem = {
  code: 'unavailable',
  reason: 'connection_closed',
  message: 'Connect again.',
};

/** The socket that waits for a command's answer. */
export interface Sender {
  subscriber: Subscriber;
  id: string;
  /** Set when the update that the command caused has carried its answer too. */
  answered: boolean;
}

/** The sockets that follow one session on this process. Nothing is written until `flush`. */
export class Room {
  readonly players = new Set<Subscriber>();
  readonly spectators = new Set<Subscriber>();
  #syncs: Syncs | undefined;
  /** Settles when the last player's sync that was asked for has been written. */
  #playersSynced = Promise.resolve();
  #spectatorsAreDue = false;

  constructor(
    private readonly log: SessionLog,
    private readonly fanout: SpectatorFanout,
    private readonly logger: Logger,
    /** What the subscribers have been posted so far. */
    public head: Head,
  ) {}

  get table(): Table {
    return this.head.session.table;
  }

  get isEmpty(): boolean {
    return this.players.size + this.spectators.size === 0;
  }

  add(subscriber: Subscriber): void {
    (subscriber.seat === null ? this.spectators : this.players).add(subscriber);
  }

  remove(subscriber: Subscriber): void {
    (subscriber.seat === null ? this.spectators : this.players).delete(subscriber);
  }

  /** The syncs of the present moment. */
  get syncs(): Syncs {
    return (this.#syncs ??= new Syncs(this.log, this.logger, this.head));
  }

  /** Frees what was encoded. Syncs that are under way keep what they need. */
  forgetSyncs(): void {
    this.#syncs = undefined;
  }

  /** Posts a fresh view, and the feed from `after` on. */
  sync(subscriber: Subscriber, after?: string): void {
    const { syncs } = this;
    const audience = audienceAt(this.table, subscriber.seat);
    const build = (): Promise<Frame | Problem> => syncs.frame(subscriber, audience, after);
    subscriber.audience = audience;

    if (subscriber.seat === null) {
      void subscriber.postLater(build()).then(() => this.fanout.add(subscriber));
      return;
    }

    // One player at a time, since each has a feed of its own to read and a write of its own.
    const isFollowing = (): boolean => this.players.has(subscriber) && !subscriber.isGone;
    const frame = this.#playersSynced.then(() => (isFollowing() ? build() : LEFT));
    this.#playersSynced = subscriber.postLater(frame).then(async () => {
      subscriber.flush();
      await subscriber.copying;
      await nextTurn();
    });
  }

  post(commit: Commit, sender: Sender | undefined): void {
    const before = this.head;
    const was = this.table;
    const { table } = commit.head.session;
    this.head = commit.head;
    this.forgetSyncs();
    if (table.seats !== was.seats || table.invites !== was.invites) this.#checkTokens();

    const whole = new Updates(commit);
    // Documents are in the table's part of a view, which few rows change.
    const brief = table === was ? whole : new Updates(commit, before);
    const updatesFor = ({ documentsOnDemand }: Subscriber): Updates =>
      documentsOnDemand ? brief : whole;

    for (const subscriber of this.players) {
      const isSender = sender?.subscriber === subscriber;
      const sameSight = subscriber.audience === audienceAt(table, subscriber.seat);
      const update = sameSight
        ? updatesFor(subscriber).for(subscriber.audience, isSender ? sender.id : undefined)
        : 'resync';

      if (update === 'resync') this.sync(subscriber);
      else if (update) subscriber.post(update);
      if (isSender) sender.answered = update instanceof Frame;
    }

    if (!commit.public) return;
    for (const subscriber of this.spectators) {
      const update = updatesFor(subscriber).for('public');
      if (update === 'resync') this.sync(subscriber);
      else if (update) subscriber.post(update);
    }
    this.#spectatorsAreDue = true;
  }

  postToAll(frame: Frame, only?: Sight): void {
    for (const subscriber of this.players) {
      if (only === undefined || only === subscriber.sight) subscriber.post(frame);
    }
    if (only === 'gm') return;

    for (const subscriber of this.spectators) subscriber.post(frame);
    this.#spectatorsAreDue = true;
  }

  /** Writes to the players now, and leaves the spectators to the fanout. */
  flush(): void {
    for (const subscriber of this.players) subscriber.flush();
    if (!this.#spectatorsAreDue) return;
    for (const subscriber of this.spectators) this.fanout.add(subscriber);
    this.#spectatorsAreDue = false;
  }

  dismissAll(reason: Problem): void {
    for (const subscriber of [...this.players, ...this.spectators]) {
      this.#dismiss(subscriber, reason);
    }
  }

  #checkTokens(): void {
    const { table } = this;
    for (const subscriber of [...this.players, ...this.spectators]) {
      if (isHonoured(table, subscriber.bearer)) continue;

      const { seat } = subscriber.bearer;
      if (seat === null) this.#dismiss(subscriber, INVITE_REPLACED);
      else this.#dismiss(subscriber, table.seats[seat] ? SEAT_MOVED : SEAT_REMOVED);
    }
  }

  #dismiss(subscriber: Subscriber, reason: Problem): void {
    this.remove(subscriber);
    subscriber.dismiss(reason);
  }
}
