import {
  LIMITS,
  searchedText,
  searchFor,
  searchWords,
  type EntryWord,
  type FeedEntry,
  type FeedPage,
  type FeedQuery,
  type Sync,
} from '@roundkeeper/protocol';
import { isErased } from '@roundkeeper/rules';
import {
  findEntry,
  keyOfEntry,
  pinnedIn,
  wordsOf,
  type Row,
  type Session,
} from '@roundkeeper/rules/session';
import { maySee, NO_SUCH_ENTRY, type Audience } from '@roundkeeper/rules/table';
import { pace } from '../pacing.ts';
import { Refused } from '../refused.ts';
import type { LoggedRow } from './codec.ts';
import { History } from './history.ts';
import type { SessionLog } from './log.ts';
import { narrateRows } from './narration.ts';
import { ROWS_IN_A_BLOCK, SearchCache } from './search-cache.ts';

const ENTRIES_ON_ARRIVAL = 60;
const FEWEST_ROWS_READ = 16;
const MOST_ROWS_READ = 64;

/** Entries, newest first, a batch at a time. */
type Backward = AsyncGenerator<FeedEntry[]>;

/** One audience's feed as it reads at one moment. It is narrated from the log, and not stored. */
export class Feed {
  constructor(
    private readonly log: SessionLog,
    private readonly now: Session,
    private readonly audience: Audience,
  ) {}

  /** A search may read the whole log, so it gives up once its caller has left. */
  async page(
    { limit, before, search = '', pinned }: Omit<FeedQuery, 'as'>,
    hasLeft = () => false,
  ): Promise<FeedPage> {
    const matches = searchFor(search);
    const page = new Page(limit);
    const batches = pinned
      ? this.#pinnedBackward(before)
      : this.#backward(before, limit + 1, searchWords(search));

    for await (const entries of batches) {
      if (hasLeft()) break;
      for (const entry of entries) {
        if (matches(entry) && !page.takes(entry)) return { entries: page.entries, more: true };
      }
    }
    return { entries: page.entries, more: false };
  }

  /** What a client lacks whose last entry is `after`, or a feed to put in place of its own. */
  async since(after: string | undefined): Promise<Pick<Sync, 'feed' | 'follows'>> {
    if (after === undefined) {
      return { feed: await this.page({ limit: ENTRIES_ON_ARRIVAL }), follows: false };
    }

    const missed = new Page(LIMITS.feedPage);
    for await (const entries of this.#backward(undefined, FEWEST_ROWS_READ)) {
      const end: FeedEntry | undefined = entries.find(
        (entry) => entry.id === after || entry.revises || !missed.takes(entry),
      );
      if (end?.id === after)
        return { feed: { entries: missed.entries, more: true }, follows: true };
      if (end) break;
    }
    return { feed: await this.page({ limit: LIMITS.feedPage }), follows: false };
  }

  async wordsOf(id: string): Promise<EntryWord[]> {
    const { log, audience } = this;
    const row = await log.rowByKey(keyOfEntry(id));
    const entry = row && findEntry(log.game, row, id, audience);
    if (!entry || isErased(entry.narration.text)) throw new Refused(NO_SUCH_ENTRY);

    const before = await new History(log).sessionAt(entry.row.seq - 1);
    return wordsOf(log.game, entry, before).map(({ id, ...word }) => word);
  }

  /** It may leave out entries that lack one of the words. */
  async *#backward(before: string | undefined, expected: number, words: string[] = []): Backward {
    let below = this.now.ledger.seq + 1;

    if (before !== undefined) {
      const { row, earlier } = await this.#upTo(before);
      yield earlier.reverse();
      below = row.seq;
    }
    if (words.length > 0) return yield* this.#mayHold(words, below);

    for await (const rows of this.#rowsBetween(1, below, expected)) {
      yield (await this.#entriesOf(rows)).reverse();
    }
  }

  async *#mayHold(words: string[], below: number): Backward {
    const cache = new SearchCache(this.log, this.now, this.audience);
    const holdsAll = (text: string | Buffer) => words.every((word) => text.includes(word));

    for (let first: number; below > 1; below = first) {
      first = below - 1 - ((below - 2) % ROWS_IN_A_BLOCK);
      const known = cache.get(first);
      await pace();
      if (known && !holdsAll(known)) continue;

      const block = cache.gather(first);
      for await (const rows of this.#rowsBetween(first, below, MOST_ROWS_READ)) {
        await pace();
        const entries = await this.#entriesOf(rows);
        const text = searchedText(entries);
        block.add(rows, text);
        yield holdsAll(text) ? entries.reverse() : [];
      }
      if (!known && below - first === ROWS_IN_A_BLOCK) block.keep();
    }
  }

  /** The rows that the audience may see, in pages from the newest back. Each page is oldest first. */
  async *#rowsBetween(first: number, below: number, expected: number): AsyncGenerator<LoggedRow[]> {
    for (let wanted = Math.max(expected, FEWEST_ROWS_READ); below > first; wanted *= 2) {
      wanted = Math.min(wanted, MOST_ROWS_READ, below - first);
      const rows = await this.log.rowsBefore(below, wanted, this.audience);
      below = rows.at(-1)?.seq ?? first;
      yield rows.filter(({ seq }) => seq >= first).reverse();
      await pace();
    }
  }

  /** Only the pinned rows are read, however far apart they lie. */
  async *#pinnedBackward(before: string | undefined): Backward {
    const { log, now, audience } = this;
    const end = before === undefined ? undefined : await this.#upTo(before);
    const seen = now.table.pins.filter(({ seenBy }) => maySee(audience, seenBy));
    const rows = [...new Set(seen.map(({ row }) => row))].sort((a, b) => b - a);

    for (const seq of rows.filter((seq) => seq <= (end?.row.seq ?? Infinity))) {
      const row = await log.rowAt(seq);
      if (!row) continue;
      const pinned = pinnedIn(log.game, now, row, audience);
      const entries = seq === end?.row.seq ? end.earlier : await this.#entriesOf([row]);
      yield entries.filter(({ id }) => pinned.includes(id)).reverse();
      await pace();
    }
  }

  /** An entry's row, and those of the row's entries that come before it. */
  async #upTo(before: string): Promise<{ row: Row; earlier: FeedEntry[] }> {
    const row = await this.log.rowByKey(keyOfEntry(before));
    if (!row || !maySee(this.audience, row.seenBy)) {
      throw Refused.as('no_such_entry', 'before: there is no such entry in the feed.', 'not_found');
    }
    const entries = await this.#entriesOf([row]);
    const place = entries.findIndex(({ id }) => id === before);
    return { row, earlier: entries.slice(0, Math.max(0, place)) };
  }

  async #entriesOf(rows: Row[]): Promise<FeedEntry[]> {
    const narrated = await narrateRows(this.log, this.now, this.audience, rows);
    return narrated.flatMap(({ entries }) => entries);
  }
}

/** Fills from the newest entry backward, until it has enough of them or enough bytes. */
class Page {
  readonly entries: FeedEntry[] = [];
  #bytes = 0;

  constructor(private readonly limit: number) {}

  takes(entry: FeedEntry): boolean {
    if (this.entries.length === this.limit || this.#bytes > LIMITS.feedPageBytes) return false;
    this.entries.unshift(entry);
    this.#bytes += Buffer.byteLength(JSON.stringify(entry));
    return true;
  }
}
