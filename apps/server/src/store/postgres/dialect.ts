import {
  CompiledQuery,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { ReservedSql, Sql } from 'postgres';
import { StoreUnavailable } from '../contract.ts';

export function unavailable(error: unknown): never {
  throw new StoreUnavailable(error);
}

function bindable(value: unknown): string | number | boolean | Uint8Array {
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean' || value instanceof Uint8Array) return value;
  throw new TypeError(`Cannot bind a ${typeof value}`);
}

/** Sends queries to the pool, and holds on to one of its connections only for a transaction. */
class Connection implements DatabaseConnection {
  readonly #pool: Sql;
  #reserved: ReservedSql | undefined;

  constructor(pool: Sql) {
    this.#pool = pool;
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    const result = await (this.#reserved ?? this.#pool)
      .unsafe<R[]>(sql, parameters.map(bindable), { prepare: true })
      .catch(unavailable);
    return { rows: [...result], numAffectedRows: BigInt(result.count ?? 0) };
  }

  streamQuery(): never {
    throw new Error('The store reads in pages, and never streams');
  }

  async reserve(): Promise<void> {
    this.#reserved = await this.#pool.reserve().catch(unavailable);
  }

  release(): void {
    this.#reserved?.release();
  }
}

function driver(pool: Sql): Driver {
  return {
    async init() {},
    acquireConnection: async () => new Connection(pool),
    releaseConnection: async (connection: Connection) => connection.release(),
    async beginTransaction(connection: Connection) {
      await connection.reserve();
      await connection.executeQuery(CompiledQuery.raw('begin'));
    },
    async commitTransaction(connection) {
      await connection.executeQuery(CompiledQuery.raw('commit'));
    },
    async rollbackTransaction(connection) {
      await connection.executeQuery(CompiledQuery.raw('rollback'));
    },
    destroy: () => pool.end({ timeout: 2 }),
  };
}

/** Lets Kysely's queries and migrations run through postgres.js. */
export function postgresDialect(pool: Sql): Dialect {
  return {
    createDriver: () => driver(pool),
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}
