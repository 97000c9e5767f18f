import type { Id, Presence } from '@roundkeeper/protocol';
import type { Table } from '@roundkeeper/rules/table';
import type { Room } from './room.ts';

/** How long a seat with no socket counts as present after it uses the HTTP API. */
const HTTP_PRESENCE_MS = 30_000;
/**
 * Telling every spectator of each arrival would cost the square of their number, and a page can
 * look away as often as it likes.
 */
const REVIEW_MS = 1_000;
/** Each process repeats who is with it, and is forgotten if it falls silent. */
const REPEAT_MS = 10_000;
const REPEAT_ALONE_MS = 60_000;
const SILENCE_MS = 35_000;

/** What processes tell each other. Who is looking goes to no client. */
type Announcement = Presence & { looking?: Id[] };

interface PresenceOptions {
  room: Room;
  table(): Table;
  /** Tells the other processes. */
  announce(message: string): void;
  changed(presence: Presence): void;
}

/** Who is at the table, on any process. It is no part of the log. */
export class PresenceTracker {
  online: ReadonlySet<Id> = new Set();
  readonly #requestedAt = new Map<Id, number>();
  readonly #elsewhere = new Map<string, Announcement & { at: number }>();
  #published = JSON.stringify({ online: [], crowd: 0 });
  #announced = '';
  #announcedAt = -Infinity;
  #reviewTimer: NodeJS.Timeout | undefined;

  constructor(private readonly options: PresenceOptions) {}

  get current(): Presence {
    let crowd = this.options.room.spectators.size;
    for (const other of this.#elsewhere.values()) crowd += other.crowd;
    return { online: [...this.online], crowd };
  }

  /** Whether somebody has this seat's page in front of them. */
  isLooking(seat: Id): boolean {
    const elsewhere = [...this.#elsewhere.values()].flatMap(({ looking = [] }) => looking);
    return this.#lookingHere().has(seat) || elsewhere.includes(seat);
  }

  requested(seat: Id): void {
    const known = this.#requestedAt.has(seat);
    this.#requestedAt.set(seat, performance.now());
    if (!known) this.review();
  }

  /** A socket opened or closed. A page that has been closed is gone, whatever it last fetched. */
  socketChanged(seat: Id | null): void {
    if (seat === null) {
      this.#reviewSoon();
    } else {
      this.#requestedAt.delete(seat);
      this.review();
    }
  }

  lookingChanged(): void {
    this.#reviewSoon();
  }

  receive(from: string, message: string): void {
    const isNewcomer = !this.#elsewhere.has(from);
    if (isNewcomer) this.#announced = '';

    const presence: Announcement | null = JSON.parse(message);
    if (presence) this.#elsewhere.set(from, { ...presence, at: performance.now() });
    else this.#elsewhere.delete(from);
    this.review();
  }

  tick(now: number): void {
    const repeatAfter = this.#elsewhere.size > 0 ? REPEAT_MS : REPEAT_ALONE_MS;
    if (now - this.#announcedAt > repeatAfter) this.#announced = '';

    for (const [seat, at] of this.#requestedAt)
      if (now - at > HTTP_PRESENCE_MS) this.#requestedAt.delete(seat);
    for (const [from, { at }] of this.#elsewhere) {
      if (now - at > SILENCE_MS) this.#elsewhere.delete(from);
    }
    this.review();
  }

  review(): void {
    clearTimeout(this.#reviewTimer);
    this.#reviewTimer = undefined;

    const { room } = this.options;
    const seats = Object.keys(this.options.table().seats);
    const connected = new Set(Array.from(room.players, ({ seat }) => seat));
    const here = seats.filter((seat) => connected.has(seat) || this.#requestedAt.has(seat));
    const lookingHere = this.#lookingHere();
    const looking = seats.filter((seat) => lookingHere.has(seat));
    this.#announce({ online: here, crowd: room.spectators.size, looking });

    const elsewhere = [...this.#elsewhere.values()].flatMap(({ online }) => online);
    this.online = new Set(seats.filter((seat) => here.includes(seat) || elsewhere.includes(seat)));

    const presence = this.current;
    const published = JSON.stringify(presence);
    if (published === this.#published) return;
    this.#published = published;
    this.options.changed(presence);
  }

  stop(): void {
    clearTimeout(this.#reviewTimer);
    this.#announce(null);
  }

  #reviewSoon(): void {
    this.#reviewTimer ??= setTimeout(() => this.review(), REVIEW_MS);
  }

  #lookingHere(): Set<Id | null> {
    const looking = [...this.options.room.players].filter(({ isLooking }) => isLooking);
    return new Set(looking.map(({ seat }) => seat));
  }

  /** Null says that this process has let the session go. */
  #announce(presence: Announcement | null): void {
    const message = JSON.stringify(presence);
    if (message === this.#announced) return;
    this.#announced = message;
    this.#announcedAt = performance.now();
    this.options.announce(message);
  }
}
