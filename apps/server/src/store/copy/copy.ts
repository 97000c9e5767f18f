import { sql } from 'kysely';
import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { pace } from '../../pacing.ts';
import type { NewSession } from '../contract.ts';
import type { Engine, ReadOnlyEngine } from '../engine.ts';
import { imports, markImport } from '../tables/imports.ts';
import { readHeads } from '../tables/log.ts';
import { batches, searchable } from '../tables/queries.ts';
import { SESSION_TABLES } from '../tables/schema.ts';
import { expand } from '../tables/shorten.ts';
import { inSession, LAYOUTS, sessionIds } from './source.ts';
import type { CopiedTable, Entry, Key, Kind, SessionSource } from './source.ts';

export interface CopyReport {
  copied: number;
  /** Sessions that the target has already, which are left as they are. */
  present: number;
  /** What is wrong in each session that was copied damaged. */
  damaged: string[];
}

const NOUNS: Record<CopiedTable, string> = {
  log: 'row',
  content: 'content',
  snapshots: 'snapshot',
  pictures: 'picture',
  subscriptions: 'subscription',
  webhooks: 'webhook',
  mentions: 'mention',
};
const MOST_FAULTS_NAMED = 5;

/**
 * Copies sessions as they are stored, with their ids and secrets, so every link still works. Each
 * copy appears whole, under a new restore id, and so never rolls the dice of its original.
 * `sharing` leaves a server that uses the target time for its own commits.
 */
export async function copySessions(
  from: ReadOnlyEngine,
  to: Engine,
  { sharing = false } = {},
): Promise<CopyReport> {
  const report: CopyReport = { copied: 0, present: 0, damaged: [] };

  for (const id of await sessionIds(from)) {
    if ((await readHeads(to, [id])).has(id)) {
      report.present++;
      continue;
    }

    await inSession(from, id, async (source) => {
      const copy = new SessionCopy(source, to, sharing);
      await imports(to).importSession(copy.record, async () => {
        await copy.fill();
        from.checkUnchanged();
      });
      report.copied++;
      if (copy.faults.length > 0) report.damaged.push(`session ${id}: ${summary(copy.faults)}`);
    });
  }
  return report;
}

function summary(faults: string[]): string {
  const more = faults.length - MOST_FAULTS_NAMED;
  return faults.slice(0, MOST_FAULTS_NAMED).join(', ') + (more > 0 ? `, and ${more} more` : '');
}

class SessionCopy {
  readonly record: NewSession;
  readonly faults: string[] = [];
  #lastRow = 0;

  constructor(
    private readonly source: SessionSource,
    private readonly target: Engine,
    private readonly sharing: boolean,
  ) {
    this.record = { ...source.record, restore: randomBytes(16).toString('hex') };
  }

  async fill(): Promise<void> {
    const written = new Map<CopiedTable, number>();
    for (const table of SESSION_TABLES) {
      for await (const page of this.source.pages(table, (key) => this.#lost(table, key))) {
        for (const entry of page) {
          await pace();
          this.#inspect(table, entry);
        }
        await this.#write(table, page);
        written.set(table, (written.get(table) ?? 0) + page.length);
      }
    }

    // A server that is still erasing an earlier session of this id would take these entries too.
    for (const [table, count] of written) {
      if ((await this.#count(table)) !== count) throw this.#disturbed();
    }
  }

  #lost(table: CopiedTable, key: Key | undefined): void {
    if (table === 'log' && key !== undefined) this.#lastRow = Number(key);
    const what = key === undefined ? `the rest of its ${table}` : `${NOUNS[table]} ${key}`;
    this.faults.push(`${what} cannot be read`);
  }

  #inspect(table: CopiedTable, entry: Entry): void {
    const { key, columns } = LAYOUTS[table];
    if (table === 'log') {
      if (entry.seq !== this.#lastRow + 1) this.faults.push(`row ${this.#lastRow + 1} is missing`);
      this.#lastRow = Number(entry.seq);
    }
    if (Object.entries(columns).every(([name, kind]) => isSound(entry[name], kind))) return;
    this.faults.push(`${NOUNS[table]} ${String(entry[key])} is garbled`);
  }

  async #write(table: CopiedTable, page: Entry[]): Promise<void> {
    const { db, isSqlite } = this.target;
    const columns = Object.entries(LAYOUTS[table].columns);
    const names = sql.join(columns.map(([name]) => sql.ref(name)));
    const started = performance.now();

    await db.transaction().execute(async (transaction) => {
      // A fresh time on the record also keeps the sweep away from a long copy.
      if (!(await markImport(transaction, this.record, 'arriving'))) throw this.#disturbed();
      for (const batch of batches(page)) {
        const rows = batch.map((entry) => {
          const values = columns.map(([name, kind]) => storable(entry[name], kind, isSqlite));
          return sql`(${this.record.id}, ${sql.join(values)})`;
        });
        await sql`
          insert into ${sql.table(table)} (session, ${names})
          values ${sql.join(rows)}`.execute(transaction);
      }
    });
    // SQLite has one lock and no queue for it, so a writer that never rests would starve the rest.
    if (this.sharing && isSqlite) await sleep(performance.now() - started);
  }

  async #count(table: CopiedTable): Promise<number> {
    const { count } = await this.target.db
      .selectFrom(table)
      .select(({ fn }) => fn.countAll<number>().as('count'))
      .where('session', '=', this.record.id)
      .executeTakeFirstOrThrow();
    return count;
  }

  #disturbed(): Error {
    return new Error(`another process is deleting or restoring session ${this.record.id}`);
  }
}

function textOf(value: unknown): string {
  if (!(value instanceof Uint8Array)) return typeof value === 'string' ? value : '';
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString();
}

function isSound(value: unknown, kind: Kind): boolean {
  if (kind === 'number') return Number.isSafeInteger(value);
  if (kind === 'text') return typeof value === 'string';
  if (kind === 'bytes') return value instanceof Uint8Array;
  if (value instanceof Uint8Array && !isUtf8(value)) return false;

  try {
    JSON.parse(expand(textOf(value)));
    return true;
  } catch {
    return false;
  }
}

/** SQLite takes damaged text byte for byte. Postgres takes only UTF-8, and no NUL. */
function storable(value: unknown, kind: Kind, isSqlite: boolean): unknown {
  if (kind === 'number') return Number.isSafeInteger(value) ? value : 0;
  if (kind === 'bytes') return value instanceof Uint8Array ? value : Buffer.from(textOf(value));
  if (isSqlite && value instanceof Uint8Array && value.length > 0)
    return sql`cast(${value} as text)`;
  return searchable(textOf(value));
}
