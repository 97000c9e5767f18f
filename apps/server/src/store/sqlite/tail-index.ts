import type { Chores } from './messages.ts';

/** About a hundred attacks. A move dirties a dozen pages of indexes, however few lines it has. */
const BYTES_TO_A_MOVE = 32_000;
/** A read sorts all of its session's lines in the tail. */
const MOST_BYTES_OF_A_SESSION = 3 * BYTES_TO_A_MOVE;
const MOST_BYTES = 32_000_000;
/** Moving and trimming outpace appending by this, and no more, since many sessions fall due at once. */
const PACE = 1.5;
/** Trimming dirties a few pages besides those that it frees. */
const FEWEST_BYTES_TO_TRIM = 64_000;

/** About what a line takes. Each id is the last one plus this, so ids measure the tail in bytes. */
export function sizeOf(bodyLength: number): number {
  return bodyLength + 64;
}

/** A small integer, which takes a fifth of a string's memory. */
function hashOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) | 0;
  return hash & 0x3fffffff;
}

interface Lines {
  /** No id is below this. */
  since: number;
  ids: number[];
  keyHashes: number[];
  bytes: number;
}

/**
 * Where each session's unmoved lines lie in the tail. It only says where to look: a line that it lists
 * may have been moved or erased by now, and every query checks that. It lacks none up to `last`.
 */
export class TailIndex {
  last = 0;
  /** The longest waiting first. */
  readonly #sessions = new Map<string, Lines>();
  readonly #overgrown = new Set<string>();
  /** How many bytes may be moved now. A move takes a whole session's, and so leaves a debt. */
  #allowance = 0;
  /** How many bytes may be trimmed. */
  #untrimmed = 0;

  get isEmpty(): boolean {
    return this.#sessions.size === 0;
  }

  add(id: number, session: string, key: string, bytes: number): void {
    // A read may have found this process's lines before the writer told of them.
    if (id <= this.last) return;
    this.last = id;

    const lines = this.#sessions.get(session) ?? { since: id, ids: [], keyHashes: [], bytes: 0 };
    this.#sessions.set(session, lines);
    lines.ids.push(id);
    lines.keyHashes.push(hashOf(key));
    lines.bytes += bytes;
    if (lines.bytes > MOST_BYTES_OF_A_SESSION) this.#overgrown.add(session);
  }

  idsOf(session: string): readonly number[] {
    return this.#sessions.get(session)?.ids ?? [];
  }

  /** The lines that may have this key. */
  mayHold(session: string, key: string): number[] {
    const lines = this.#sessions.get(session);
    const hash = hashOf(key);
    if (!lines?.keyHashes.includes(hash)) return [];
    return lines.ids.filter((_, place) => lines.keyHashes[place] === hash);
  }

  /** What a commit that appends so many bytes should do besides. */
  due(appendedBytes: number): Chores {
    const longest = Math.min(this.#sessions.size * BYTES_TO_A_MOVE, MOST_BYTES);
    const [overgrown] = this.#overgrown;
    const moving = overgrown === undefined ? [] : [overgrown];

    this.#allowance = Math.min(this.#allowance, 0) + PACE * appendedBytes;
    for (const [session, { since, bytes }] of this.#sessions) {
      if (this.#allowance <= 0 || this.last - since < longest) break;
      moving.push(session);
      this.#allowance -= bytes;
    }

    this.#untrimmed += PACE * appendedBytes;
    const trimBytes = this.#untrimmed < FEWEST_BYTES_TO_TRIM ? 0 : this.#untrimmed;
    this.#untrimmed -= trimBytes;
    return this.#chores(moving, trimBytes);
  }

  /** A step toward an empty tail. */
  oldest(mostBytes: number): Chores {
    const moving: string[] = [];
    let left = mostBytes;
    for (const [session, { bytes }] of this.#sessions) {
      if (left <= 0) break;
      moving.push(session);
      left -= bytes;
    }
    return this.#chores(moving, mostBytes);
  }

  moved(moves: Chores['moves']): void {
    for (const { session, ids } of moves) {
      const lines = this.#sessions.get(session);
      this.#overgrown.delete(session);
      if (!lines) continue;

      const count = lines.ids.indexOf(ids.at(-1) ?? 0) + 1;
      lines.ids.splice(0, count);
      lines.keyHashes.splice(0, count);
      lines.bytes = 0;
      if (lines.ids.length === 0) this.#sessions.delete(session);
    }
  }

  #chores(moving: string[], trimBytes: number): Chores {
    const moves = moving.map((session) => ({ session, ids: [...this.idsOf(session)] }));
    const [oldest] = this.#sessions.values();
    return { moves, trimBytes, keepFrom: oldest?.since ?? this.last };
  }
}
