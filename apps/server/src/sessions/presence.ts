import type { Id, Presence } from '@roundkeeper/protocol';
import type { Table } from '@roundkeeper/rules/table';
import type { Room } from './room.ts';

/** How long a seat with no socket counts as present after it uses the HTTP API. */
const LATELY_MS = 30_000;
/** Telling a crowd of each arrival would cost the square of its size. */
const CROWD_NEWS_MS = 1_000;
/** Each process repeats who is with it, and is forgotten if it falls silent. */
const REPEAT_MS = 10_000;
const REPEAT_ALONE_MS = 60_000;
const SILENCE_MS = 35_000;

interface Surroundings {
  room: Room;
  table(): Table;
  /** Tells the other processes. */
  announce(message: string): void;
  changed(presence: Presence): void;
}

/** Who is at the table, on any process. It is no part of the log. */
export class Attendance {
  online: ReadonlySet<Id> = new Set();
  readonly #calledAt = new Map<Id, number>();
  readonly #elsewhere = new Map<string, Presence & { at: number }>();
  #told = JSON.stringify({ online: [], crowd: 0 });
  #announced = '';
  #announcedAt = 0;
  #crowdNews: NodeJS.Timeout | undefined;

  constructor(private readonly around: Surroundings) {}

  get presence(): Presence {
    let crowd = this.around.room.crowd.size;
    for (const other of this.#elsewhere.values()) crowd += other.crowd;
    return { online: [...this.online], crowd };
  }

  called(seat: Id): void {
    const known = this.#calledAt.has(seat);
    this.#calledAt.set(seat, Date.now());
    if (!known) this.review();
  }

  /** A socket opened or closed. A page that has been closed is gone, whatever it last fetched. */
  moved(seat: Id | null): void {
    if (seat === null) {
      this.#crowdNews ??= setTimeout(() => this.review(), CROWD_NEWS_MS);
    } else {
      this.#calledAt.delete(seat);
      this.review();
    }
  }

  heard(from: string, message: string): void {
    const isNewcomer = !this.#elsewhere.has(from);
    if (isNewcomer) this.#announced = '';

    const presence: Presence | null = JSON.parse(message);
    if (presence) this.#elsewhere.set(from, { ...presence, at: Date.now() });
    else this.#elsewhere.delete(from);
    this.review();
  }

  tick(now: number): void {
    const repeatAfter = this.#elsewhere.size > 0 ? REPEAT_MS : REPEAT_ALONE_MS;
    if (now - this.#announcedAt > repeatAfter) this.#announced = '';

    for (const [seat, at] of this.#calledAt) if (now - at > LATELY_MS) this.#calledAt.delete(seat);
    for (const [from, { at }] of this.#elsewhere) {
      if (now - at > SILENCE_MS) this.#elsewhere.delete(from);
    }
    this.review();
  }

  review(): void {
    clearTimeout(this.#crowdNews);
    this.#crowdNews = undefined;

    const { room } = this.around;
    const seats = Object.keys(this.around.table().seats);
    const connected = new Set(Array.from(room.players, ({ seat }) => seat));
    const here = seats.filter((seat) => connected.has(seat) || this.#calledAt.has(seat));
    this.#announce({ online: here, crowd: room.crowd.size });

    const elsewhere = [...this.#elsewhere.values()].flatMap(({ online }) => online);
    this.online = new Set(seats.filter((seat) => here.includes(seat) || elsewhere.includes(seat)));

    const { presence } = this;
    const told = JSON.stringify(presence);
    if (told === this.#told) return;
    this.#told = told;
    this.around.changed(presence);
  }

  stop(): void {
    clearTimeout(this.#crowdNews);
    this.#announce(null);
  }

  /** Null says that this process has let the session go. */
  #announce(presence: Presence | null): void {
    const message = JSON.stringify(presence);
    if (message === this.#announced) return;
    this.#announced = message;
    this.#announcedAt = Date.now();
    this.around.announce(message);
  }
}
