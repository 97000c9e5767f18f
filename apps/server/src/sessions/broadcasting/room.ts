import type { Id, Problem } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import { revOf, viewOf, type Commit, type Head } from '@roundkeeper/rules/session';
import type { Audience, Table } from '@roundkeeper/rules/table';
import { Feed, type SessionLog } from '../../log/index.ts';
import { problemOf, type Logger } from '../../refused.ts';
import { audienceAt, isHonoured } from '../access/bearer.ts';
import type { SpectatorFanout } from './fanout.ts';
import { Frame, type Subscriber } from './subscriber.ts';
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
  /** Spectators who arrive at the same moment of play, with the same last entry, share a sync. */
  readonly #spectatorSyncs = new Map<string | undefined, Promise<Frame | Problem>>();
  #spectatorsAreDue = false;

  constructor(
    private readonly log: SessionLog,
    private readonly fanout: SpectatorFanout,
    private readonly logger: Logger,
    /** What the subscribers have been posted so far. */
    private head: Head,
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

  /** Posts a fresh view, and the feed from `after` on. */
  sync(subscriber: Subscriber, after?: string): void {
    subscriber.audience = audienceAt(this.table, subscriber.seat);
    if (subscriber.seat !== null) {
      void subscriber
        .postLater(this.#read(subscriber.seat, subscriber.audience, after))
        .then(() => subscriber.flush());
      return;
    }

    const sync = this.#spectatorSyncs.get(after) ?? this.#read(null, 'public', after);
    this.#spectatorSyncs.set(after, sync);
    void subscriber.postLater(sync).then(() => this.fanout.add(subscriber));
  }

  forgetSyncs(): void {
    if (this.#spectatorSyncs.size > 0) this.#spectatorSyncs.clear();
  }

  post(commit: Commit, sender: Sender | undefined): void {
    const was = this.table;
    const { table } = commit.head.session;
    this.head = commit.head;
    this.forgetSyncs();
    if (table.seats !== was.seats || table.invites !== was.invites) this.#checkTokens();

    const updates = new Updates(commit);
    for (const subscriber of this.players) {
      const isSender = sender?.subscriber === subscriber;
      const sameSight = subscriber.audience === audienceAt(table, subscriber.seat);
      const update = sameSight
        ? updates.for(subscriber.audience, isSender ? sender.id : undefined)
        : 'resync';

      if (update === 'resync') this.sync(subscriber);
      else if (update) subscriber.post(update);
      if (isSender) sender.answered = update instanceof Frame;
    }

    const update = this.spectators.size > 0 ? updates.for('public') : undefined;
    if (update === 'resync') for (const subscriber of this.spectators) this.sync(subscriber);
    else if (update) this.postToSpectators(update);
  }

  postToAll(frame: Frame, only?: Sight): void {
    for (const subscriber of this.players) {
      if (only === undefined || only === subscriber.sight) subscriber.post(frame);
    }
    if (only !== 'gm') this.postToSpectators(frame);
  }

  postToSpectators(frame: Frame): void {
    for (const subscriber of this.spectators) subscriber.post(frame);
    this.#spectatorsAreDue = true;
  }

  /** Writes to the players now, and leaves the spectators to the fanout. */
  flush(): void {
    for (const subscriber of this.players) subscriber.flush();
    if (this.#spectatorsAreDue)
      for (const subscriber of this.spectators) this.fanout.add(subscriber);
    this.#spectatorsAreDue = false;
  }

  dismissAll(reason: Problem): void {
    for (const subscriber of [...this.players, ...this.spectators])
      this.#dismiss(subscriber, reason);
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

  async #read(seat: Id | null, audience: Audience, after?: string): Promise<Frame | Problem> {
    const { head } = this;
    try {
      const feed = await new Feed(this.log, head.session, audience).since(after);
      const rev = revOf(head.session.ledger, audience);
      return Frame.of(['sync', { seat, rev, view: viewOf(head, audience), ...feed }]);
    } catch (error) {
      this.forgetSyncs();
      return problemOf(error, this.logger);
    }
  }
}
