import type { Id, Problem } from '@roundkeeper/protocol';
import type { Sight } from '@roundkeeper/rules';
import { revOf, viewOf, type Commit, type Head } from '@roundkeeper/rules/session';
import type { Audience, Table } from '@roundkeeper/rules/table';
import { audienceAt, isHonoured } from './bearer.ts';
import { Feed } from './feed.ts';
import type { Guest } from './guest.ts';
import { Parcel } from './listener.ts';
import type { SessionLog } from './log.ts';
import type { Asker } from './order.ts';
import { problemOf, type Logger } from './refused.ts';
import type { Rounds } from './rounds.ts';
import { Updates } from './updates.ts';

const SEAT_REMOVED: Problem = { code: 'unauthorized', message: 'Your seat has been removed.' };
const SEAT_MOVED: Problem = { code: 'unauthorized', message: 'Your seat moved to another device.' };
const INVITE_REPLACED: Problem = {
  code: 'unauthorized',
  message: 'The link for spectators has been replaced. Ask for the new one.',
};

/** The sockets that follow one session on this process. Nothing is written until `flush`. */
export class Room {
  readonly players = new Set<Guest>();
  readonly crowd = new Set<Guest>();
  /** Spectators who arrive at the same moment of play, with the same last entry, share a sync. */
  readonly #crowdSyncs = new Map<string | undefined, Promise<Parcel | Problem>>();
  #crowdIsDue = false;

  constructor(
    private readonly log: SessionLog,
    private readonly rounds: Rounds,
    private readonly logger: Logger,
    /** What the guests have been posted so far. */
    private head: Head,
  ) {}

  get table(): Table {
    return this.head.session.table;
  }

  get isEmpty(): boolean {
    return this.players.size + this.crowd.size === 0;
  }

  add(guest: Guest): void {
    (guest.seat === null ? this.crowd : this.players).add(guest);
  }

  remove(guest: Guest): void {
    (guest.seat === null ? this.crowd : this.players).delete(guest);
  }

  /** Posts a fresh view, and the feed from `after` on. */
  sync(guest: Guest, after?: string): void {
    guest.audience = audienceAt(this.table, guest.seat);
    if (guest.seat !== null) {
      void guest.postLater(this.#read(guest.seat, guest.audience, after)).then(() => guest.flush());
      return;
    }

    const sync = this.#crowdSyncs.get(after) ?? this.#read(null, 'public', after);
    this.#crowdSyncs.set(after, sync);
    void guest.postLater(sync).then(() => this.rounds.add(guest));
  }

  forgetSyncs(): void {
    if (this.#crowdSyncs.size > 0) this.#crowdSyncs.clear();
  }

  post(commit: Commit, asker: Asker | undefined): void {
    const was = this.table;
    const { table } = commit.head.session;
    this.head = commit.head;
    this.forgetSyncs();
    if (table.seats !== was.seats || table.invites !== was.invites) this.#checkTokens();

    const updates = new Updates(commit);
    for (const guest of this.players) {
      const asked = asker?.guest === guest;
      const sameSight = guest.audience === audienceAt(table, guest.seat);
      const update = sameSight
        ? updates.for(guest.audience, asked ? asker.id : undefined)
        : 'resync';

      if (update === 'resync') this.sync(guest);
      else if (update) guest.post(update);
      if (asked) asker.answered = update instanceof Parcel;
    }

    const update = this.crowd.size > 0 ? updates.for('public') : undefined;
    if (update === 'resync') for (const guest of this.crowd) this.sync(guest);
    else if (update) this.postToCrowd(update);
  }

  postToAll(parcel: Parcel, only?: Sight): void {
    for (const guest of this.players) {
      if (only === undefined || only === guest.sight) guest.post(parcel);
    }
    if (only !== 'gm') this.postToCrowd(parcel);
  }

  postToCrowd(parcel: Parcel): void {
    for (const guest of this.crowd) guest.post(parcel);
    this.#crowdIsDue = true;
  }

  /** Writes to the players now, and leaves the crowd to the rounds. */
  flush(): void {
    for (const guest of this.players) guest.flush();
    if (this.#crowdIsDue) for (const guest of this.crowd) this.rounds.add(guest);
    this.#crowdIsDue = false;
  }

  dismissAll(reason: Problem): void {
    for (const guest of [...this.players, ...this.crowd]) this.#dismiss(guest, reason);
  }

  #checkTokens(): void {
    const { table } = this;
    for (const guest of [...this.players, ...this.crowd]) {
      if (isHonoured(table, guest.bearer)) continue;

      const { seat } = guest.bearer;
      if (seat === null) this.#dismiss(guest, INVITE_REPLACED);
      else this.#dismiss(guest, table.seats[seat] ? SEAT_MOVED : SEAT_REMOVED);
    }
  }

  #dismiss(guest: Guest, reason: Problem): void {
    this.remove(guest);
    guest.dismiss(reason);
  }

  async #read(seat: Id | null, audience: Audience, after?: string): Promise<Parcel | Problem> {
    const { head } = this;
    try {
      const feed = await new Feed(this.log, head.session, audience).since(after);
      const rev = revOf(head.session.ledger, audience);
      return Parcel.of(['sync', { seat, rev, view: viewOf(head, audience), ...feed }]);
    } catch (error) {
      this.forgetSyncs();
      return problemOf(error, this.logger);
    }
  }
}
