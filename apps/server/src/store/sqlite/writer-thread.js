// @ts-check
// The connection that writes. It has a thread of its own, so that a flush or a wait for the lock
// stops nothing else. This is JavaScript because Node 20 cannot start a thread from TypeScript.
import { DatabaseSync } from '@photostructure/sqlite';
import { LRUCache } from 'lru-cache';
import { statSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { findGaps, MOST_PAGES, zeroGaps } from './gaps.js';

/** @import { Content } from '../contract.ts' */
/** @import { Calls, PlacedRun, Reply, Request, WriterData } from './messages.ts' */

/** @type {WriterData} */
const { path, replaceContent } = workerData;

const SQLITE_BUSY = 5;
const SQLITE_FULL = 13;
const LOCK_WAIT_MS = 2_000;
/** The file lags the write-ahead log by at most this, so that the reserve can make up the rest. */
const MOST_BYTES_BEHIND = 4_000_000;
/** A long write-ahead log lets many writes of a page share one checkpoint. */
const LOG_BYTES = 2 ** 25;

/** A commit writes whole pages, and mostly has only a few rows to put in them. */
const NEW_FILE_PRAGMAS = 'pragma page_size = 2048; pragma auto_vacuum = incremental';
const PRAGMAS = `
  pragma synchronous = full;
  pragma fullfsync = on;
  pragma journal_size_limit = 40000000;
  pragma cache_size = -12000;
  pragma temp_store = memory;
  pragma secure_delete = on;`;

const COLUMNS = 'session, seq, key, format, at, seen_by, marked, body';
const IMPORT_FITS = `
  select 1 from sessions where id = ?1 and status = 'arriving' and restore = ?2
    and ?3 = coalesce((select max(seq) from log where session = ?1), 0)`;
const IMPORT_LINE = `insert into log (${COLUMNS}) values (?, ?, ?, ?, ?, ?, ?, ?)`;
const APPEND_FITS = `
  select 1 from sessions where id = ?1 and status = 'open' and restore = ?2
    and ?4 = max(
      coalesce((select seq from tail where id = ?3 and session = ?1), 0),
      coalesce((select max(seq) from log where session = ?1), 0))`;
/** A failure ends the whole transaction, so `or fail` saves keeping a way to undo the statement. */
const APPEND_LINE = `
  insert or fail into tail (id, ${COLUMNS}) select ?2, ?1, ?3, ?4, ?5, ?6, ?7, ?8, ?9
  where not exists (select 1 from log where session = ?1 and key = ?4 and key <> '')`;
const MOVE_LINES = `
  insert or ignore into log (${COLUMNS})
  select ${COLUMNS} from tail where id in (select value from json_each(?)) and session = ?`;
const TRIM = 'delete from tail where id < min(?, ? + (select min(id) from tail))';
const INSERT_CONTENT = `
  insert into content (session, id, seq, value) values (?, ?, ?, ?) ${replaceContent}`;

const file = new DatabaseSync(path, { open: false, timeout: LOCK_WAIT_MS });
const statements = new LRUCache({
  max: 100,
  memoMethod: (/** @type {string} */ sql) => file.prepare(sql),
});

/** @type {string | undefined} */
let identity;
let pageSize = 0;
let pagesInFile = 0;
let erasures = 0;
/**
 * Where this connection's last append left each session, which saves the next one three lookups.
 * A rollback, a change to the session's record or a commit by any other connection forgets it.
 * @type {Map<string, { restore: string, seq: number }>}
 */
const heads = new Map();
let dataVersion = 0;

/** @returns {number} */
function pageCount() {
  return statements.memo('pragma page_count').get().page_count;
}

function identify() {
  const files = [path, `${path}-wal`].map((name) => statSync(name, { bigint: true }));
  return files.map(({ ino }) => ino).join();
}

function checkpoint() {
  file.exec('pragma wal_checkpoint(passive)');
  pagesInFile = pageCount();
}

/** When processes switch a new file at the same moment, SQLite fails all but one without waiting. */
function useWriteAheadLog(attemptsLeft = 4) {
  try {
    file.exec('pragma journal_mode = wal');
  } catch (error) {
    if (describe(error).code !== SQLITE_BUSY || attemptsLeft === 0) throw error;
    file.exec('begin immediate; rollback');
    useWriteAheadLog(attemptsLeft - 1);
  }
}

function emptyLog() {
  // Waiting here for another process's reader would hold up every commit.
  file.exec('pragma busy_timeout = 20');
  try {
    if (statements.memo('pragma wal_checkpoint(truncate)').get().busy) return false;
    pagesInFile = pageCount();
    return true;
  } finally {
    file.exec(`pragma busy_timeout = ${LOCK_WAIT_MS}`);
  }
}

function rollBack() {
  heads.clear();
  if (file.isTransaction) file.exec('rollback');
}

/**
 * Runs a whole transaction, or the start of one.
 * @template Result
 * @param {() => Result} work
 */
function writing(work) {
  // SQLite would go on committing to a file that has been deleted.
  if (identity && identify() !== identity) throw new Error(`${path} has been replaced`);
  if ((pageCount() - pagesInFile) * pageSize > MOST_BYTES_BEHIND) checkpoint();

  try {
    return work();
  } catch (error) {
    rollBack();
    if (describe(error).code !== SQLITE_FULL) throw error;
  }

  // A write-ahead log that cannot grow can start again from its beginning.
  checkpoint();
  try {
    return work();
  } catch (error) {
    rollBack();
    throw error;
  }
}

/** @type {Calls['query']} */
function execute({ sql, parameters }) {
  const statement = statements.memo(sql);
  if (statement.columns().length > 0) return { rows: statement.all(...parameters), changes: 0 };
  return { rows: [], changes: statement.run(...parameters).changes };
}

/**
 * @template Result
 * @param {() => Result} work
 */
function transaction(work) {
  return writing(() => {
    statements.memo('begin immediate').run();
    const result = work();
    statements.memo('commit').run();
    return result;
  });
}

/**
 * For what nobody is told is stored. It reaches the disk with the next flush, and in order.
 * @template Result
 * @param {() => Result} work
 */
function unflushed(work) {
  file.exec('pragma synchronous = normal');
  try {
    return transaction(work);
  } finally {
    file.exec('pragma synchronous = full');
  }
}

/**
 * @param {string} session
 * @param {Content[]} content
 */
function insertContent(session, content) {
  for (const { id, seq, value } of content) {
    statements.memo(INSERT_CONTENT).run(session, id, seq, value);
  }
}

/** @param {PlacedRun} run */
function appendRun([session, restore, previous, lines, content = []]) {
  const [first] = lines;
  if (!first) return false;
  const [firstId, firstSeq] = first;
  const after = firstSeq - 1;
  const known = heads.get(session);
  const isKnownToFit = known?.seq === after && known.restore === restore;
  if (!isKnownToFit && !statements.memo(APPEND_FITS).get(session, restore, previous, after))
    return false;

  for (const line of lines) {
    if (statements.memo(APPEND_LINE).run(session, ...line).changes > 0) continue;
    statements.memo('delete from tail where id >= ?').run(firstId);
    return false;
  }
  insertContent(session, content);
  heads.set(session, { restore, seq: after + lines.length });
  return true;
}

/** @type {Calls['append']} */
function append({ last, runs, moves, trimBytes, keepFrom }) {
  const { found } = statements.memo('select coalesce(max(id), 0) as found from tail').get();
  if (found !== last) return 'behind';
  const { data_version } = statements.memo('pragma data_version').get();
  if (data_version !== dataVersion) heads.clear();
  dataVersion = data_version;

  for (const { session, ids } of moves)
    statements.memo(MOVE_LINES).run(JSON.stringify(ids), session);
  if (trimBytes > 0) statements.memo(TRIM).run(keepFrom, trimBytes);
  return runs.filter((run) => !appendRun(run)).map(([session]) => session);
}

/** @type {Calls['addToImport']} */
function addToImport(run) {
  const { session, restore, after, lines } = run;
  if (statements.memo(IMPORT_FITS).all(session, restore, after).length === 0) return false;

  const insertLine = statements.memo(IMPORT_LINE);
  for (const { seq, key, format, at, seen_by, marked, body } of lines) {
    insertLine.run(session, seq, key, format, at, seen_by, marked, body);
  }
  insertContent(session, run.content);
  return true;
}

/** @type {Calls['writeIf']} */
function writeIf({ first, rest }) {
  if (execute(first).changes === 0) return false;
  for (const query of rest) execute(query);
  return true;
}

/** @type {Calls} */
const calls = {
  open() {
    if (!file.isOpen) file.open();
    file.exec(PRAGMAS);
    // On any other file, asking would wait for the write lock.
    if (pageCount() === 0) file.exec(NEW_FILE_PRAGMAS);
    useWriteAheadLog();
    pageSize = statements.memo('pragma page_size').get().page_size;
    file.exec(`pragma wal_autocheckpoint = ${LOG_BYTES / pageSize}`);
    pagesInFile = pageCount();
    identity = identify();
  },

  watch(tables) {
    file.function('note_erasure', () => {
      erasures += 1;
      return null;
    });
    file.function('forget_head', (/** @type {string} */ session) => Number(heads.delete(session)));
    for (const change of ['delete', 'update']) {
      file.exec(`
        create temp trigger if not exists sessions_${change} after ${change} on sessions
        begin select forget_head(old.id); end`);
      for (const table of tables) {
        file.exec(`
          create temp trigger if not exists ${table}_${change} after ${change} on ${table}
          begin select note_erasure(); end`);
      }
    }
  },

  query: (query) => (file.isTransaction ? execute(query) : writing(() => execute(query))),

  append: (commit) => transaction(() => append(commit)),

  addToImport: (run) => unflushed(() => addToImport(run)),

  writeIf: (queries) => unflushed(() => writeIf(queries)),

  rollBack,

  shrink(pages) {
    if (statements.memo('pragma freelist_count').get().freelist_count < pages) return false;
    const before = pageCount();
    writing(() => file.exec(`pragma incremental_vacuum(${pages})`));
    return pageCount() < before;
  },

  emptyLog,

  clearGaps({ descriptor, from, bytes }) {
    const range = { from, bytes, pageSize };
    if (pageCount() >= MOST_PAGES || findGaps(descriptor, range).length === 0) return true;
    if (!emptyLog()) return false;

    // Only a checkpoint writes to the file, and with the lock held the log stays empty.
    writing(() => file.exec('begin immediate'));
    try {
      if (statSync(`${path}-wal`).size > 0) return false;
      zeroGaps(descriptor, findGaps(descriptor, range));
      return true;
    } finally {
      rollBack();
      // A page in the cache would bring its old gap back when it is next written.
      file.exec('pragma shrink_memory');
    }
  },

  close() {
    if (file.isOpen) file.close();
  },
};

/** A thrown error would lose its code on the way to the main thread. */
function describe(/** @type {unknown} */ error) {
  if (!(error instanceof Error)) return { message: String(error) };
  const code = 'sqliteExtendedCode' in error ? Number(error.sqliteExtendedCode) : undefined;
  return { message: error.message, code };
}

/**
 * @template {keyof Calls} Name
 * @param {Request<Name>} request
 * @returns {Reply}
 */
function answer({ name, argument }) {
  try {
    return { result: calls[name](argument), erasures };
  } catch (error) {
    return { failure: describe(error), erasures };
  }
}

parentPort?.on('message', (request) => parentPort?.postMessage(answer(request)));
