import {
  CompiledQuery,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Reader } from './reader.ts';
import type { Writer } from './writer.ts';

/** Sends a select to the reader, and anything else, or all of a transaction, to the writer. */
class Connection implements DatabaseConnection {
  #release: (() => void) | undefined;

  constructor(
    private readonly reader: Reader,
    private readonly writer: Writer | undefined,
  ) {}

  async executeQuery<Found>(query: CompiledQuery): Promise<QueryResult<Found>> {
    const { writer } = this;
    if (!writer || (!this.#release && SelectQueryNode.is(query.query))) {
      return { rows: this.reader.all<Found>(query) };
    }

    const message = { sql: query.sql, parameters: query.parameters };
    const sent = this.#release ? writer.send('query', message) : writer.call('query', message);
    const { rows, changes } = await sent;
    return { rows, numAffectedRows: BigInt(changes) };
  }

  streamQuery(): never {
    throw new Error('The store reads in pages, and never streams');
  }

  /** Takes the write lock at once. One taken later fails, without waiting, if it is held. */
  async begin(): Promise<void> {
    this.#release = await this.writer?.acquire();
    await this.executeQuery(CompiledQuery.raw(this.writer ? 'begin immediate' : 'begin'));
  }

  async rollBack(): Promise<void> {
    if (this.writer) await this.writer.send('rollBack', null);
    else await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  release(): void {
    this.#release?.();
  }
}

function driver(reader: Reader, writer: Writer | undefined): Driver {
  return {
    async init() {},
    acquireConnection: async () => new Connection(reader, writer),
    releaseConnection: async (connection: Connection) => connection.release(),
    beginTransaction: (connection: Connection) => connection.begin(),
    async commitTransaction(connection) {
      await connection.executeQuery(CompiledQuery.raw('commit'));
    },
    rollbackTransaction: (connection: Connection) => connection.rollBack(),
    async destroy() {
      // The last connection to close removes the write-ahead log, and only a writer can.
      reader.close();
      await writer?.close();
    },
  };
}

export function sqliteDialect(reader: Reader, writer?: Writer): Dialect {
  return {
    createDriver: () => driver(reader, writer),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
