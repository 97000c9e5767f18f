import { CompiledQuery, sql, type Kysely } from 'kysely';
import { pace } from '../../pacing.ts';
import { StoreUnavailable } from '../contract.ts';
import type { Engine, Run } from '../engine.ts';
import { lastInLog, LINE_COLUMNS, plainLines, type Tables } from '../tables/schema.ts';
import type { Chores, PlacedLine, PlacedRun } from './messages.ts';
import type { Reader } from './reader.ts';
import { sizeOf, TailIndex } from './tail-index.ts';
import type { Writer } from './writer.ts';

/** How much of the tail is indexed, searched or moved in one turn, or in one commit. */
const BYTES_TO_INDEX = 128_000;
const BYTES_TO_SEARCH = 1_000_000;
const BYTES_TO_MOVE = 500_000;

/** A server that is stopped has only seconds. */
const MOST_CLOSING_MS = 4_000;

const COLUMNS = sql.raw(LINE_COLUMNS.join());
const IS_UNMOVED = 'seq > coalesce((select max(seq) from log where log.session = tail.session), 0)';
const LAST_ID = CompiledQuery.raw('select coalesce(max(id), 0) as last from tail');
const FIRST_ID = CompiledQuery.raw('select min(id) as first from tail');
const NEXT_LINES = `
  select id, session, key, octet_length(body) as length, ${IS_UNMOVED} as unmoved from tail
  where id > ?1 and id < ${BYTES_TO_INDEX} + (select min(id) from tail where id > ?1)`;
const HAS_KEY = 'select 1 from tail where id = ? and session = ? and key = ?';

interface Found {
  id: number;
  session: string;
  key: string;
  length: number;
  unmoved: 0 | 1;
}

/**
 * Reads the log together with its tail. A row in `log` dirties a page of each index, so play is
 * appended to `tail`, which has none, and moves on from there a session at a time.
 */
export class TailReader {
  protected readonly index = new TailIndex();

  constructor(protected readonly reader: Reader) {
    reader.define('last_in_tail', (session) => this.index.idsOf(session).at(-1) ?? null);
  }

  readonly lines: Engine['lines'] = async (session) => {
    await this.catchUp();
    const ids = this.index.idsOf(session);
    if (ids.length === 0) return plainLines();

    return sql`(
      select ${COLUMNS} from log union all
      select ${COLUMNS} from tail
      where id in (select value from json_each(${JSON.stringify(ids)}))
        and seq > coalesce((select max(seq) from log where session = ${session}), 0)
    )`;
  };

  readonly lastLine: Engine['lastLine'] = async () => {
    await this.catchUp();
    return (column) => sql`coalesce(
      (select ${sql.ref(column)} from tail
        where id = last_in_tail(sessions.id) and session = sessions.id and ${sql.raw(IS_UNMOVED)}),
      ${lastInLog(column)})`;
  };

  protected lastId(): number {
    return this.reader.all<{ last: number }>(LAST_ID)[0]?.last ?? 0;
  }

  /** Takes in the lines that this process has not written: another's, or all of them after a kill. */
  protected async catchUp(): Promise<void> {
    const { reader, index } = this;
    const last = this.lastId();
    if (last < index.last) throw new StoreUnavailable('Something has deleted the latest rows');

    while (index.last < last) {
      const lines = reader.all<Found>(CompiledQuery.raw(NEXT_LINES, [index.last]));
      for (const { id, session, key, length, unmoved } of lines) {
        if (unmoved && session !== '') index.add(id, session, key, sizeOf(length));
      }
      index.last = lines.at(-1)?.id ?? last;
      if (index.last < last) await pace();
    }
  }
}

function bytesOf(runs: Run[]): number {
  let bytes = 0;
  for (const { lines } of runs) for (const { body } of lines) bytes += sizeOf(body.length);
  return bytes;
}

/** Also appends to the tail, and empties it. */
export class Tail extends TailReader {
  #hasAppended = false;

  constructor(
    reader: Reader,
    private readonly writer: Writer,
    private readonly db: Kysely<Tables>,
  ) {
    super(reader);
  }

  /** Each commit also moves its share of older lines, so none has much of that to do. */
  readonly append: Engine['append'] = (runs) => {
    this.#hasAppended = true;
    return this.#commit(runs, (bytes) => this.index.due(bytes));
  };

  /** Copies of moved lines stay until they are trimmed, and no index lists those. So it searches. */
  readonly clearTail: Engine['clearTail'] = async (session, { keep }) => {
    const { reader, db } = this;
    const last = this.lastId();
    for (let from = this.#firstId(); from <= last; from += BYTES_TO_SEARCH) {
      const to = Math.min(from + BYTES_TO_SEARCH - 1, last);
      const some = sql`session = ${session} and id between ${from} and ${to}`;
      const search = sql`select 1 from tail where ${some} limit 1`;
      await pace();
      if (reader.all(search.compile(db)).length === 0) continue;

      const move = sql`
        insert or ignore into log (${COLUMNS}) select ${COLUMNS} from tail where ${some}`;
      // Were the last line deleted, its id would be used again, and other processes would miss that.
      const blank = sql`
        update tail set session = '', key = '', seen_by = '', body = '' where ${some}`;
      if (keep) await move.execute(db);
      await blank.execute(db);
    }
  };

  /** So a file at rest has no tail. What this fails to move, the next process finds. */
  async close(): Promise<void> {
    if (!this.#hasAppended) return;
    this.#hasAppended = false;
    const deadline = performance.now() + MOST_CLOSING_MS;
    try {
      // The last line always stays, for its id.
      while (!this.index.isEmpty || this.#firstId() < this.index.last) {
        if (performance.now() > deadline) return;
        await this.#commit([], () => this.index.oldest(BYTES_TO_MOVE));
      }
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
    }
  }

  #firstId(): number {
    return this.reader.all<{ first: number | null }>(FIRST_ID)[0]?.first ?? Infinity;
  }

  async #commit(runs: Run[], choose: (appendedBytes: number) => Chores): Promise<string[]> {
    const { index, writer } = this;
    const release = await writer.acquire();
    try {
      for (;;) {
        const { last } = index;
        const repeating = runs.filter((run) => this.#repeatsKey(run));
        const fresh = runs.filter((run) => !repeating.includes(run));
        const placed = this.#place(fresh);
        const chores = choose(bytesOf(fresh));

        const skipped = await writer.send('append', { last, runs: placed, ...chores });
        if (skipped === 'behind') {
          await this.catchUp();
          continue;
        }

        index.moved(chores.moves);
        for (const [session, , , lines] of placed) {
          if (skipped.includes(session)) continue;
          for (const [id, , key, , , , , body] of lines) {
            index.add(id, session, key, sizeOf(body.length));
          }
        }
        return [...skipped, ...repeating.map(({ session }) => session)];
      }
    } finally {
      release();
    }
  }

  /** The writer looks for each key in `log`. Those in the tail, only the index can find. */
  #repeatsKey({ session, lines }: Run): boolean {
    return lines.some(({ key }, place) => {
      const isAt = (id: number) =>
        this.reader.all(CompiledQuery.raw(HAS_KEY, [id, session, key])).length > 0;
      return (
        lines.findIndex((line) => line.key === key) < place ||
        this.index.mayHold(session, key).some(isAt)
      );
    });
  }

  #place(runs: Run[]): PlacedRun[] {
    let id = this.index.last;
    return runs.map(({ session, restore, lines, content }) => {
      const placed = lines.map(({ seq, key, format, at, seen_by, marked, body }): PlacedLine => {
        id += sizeOf(body.length);
        return [id, seq, key, format, at, seen_by, marked, body];
      });
      const run: PlacedRun = [session, restore, this.index.idsOf(session).at(-1) ?? 0, placed];
      if (content.length > 0) run[4] = content;
      return run;
    });
  }
}
