import { execFile, execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { appendFile, chown, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.ts';

export interface PostgresCluster {
  url: string;
  folder: string;
  start(): Promise<void>;
  /** Stops it with no shutdown, so that the next start has to recover. */
  crash(): Promise<void>;
  remove(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
function searchPath(): string {
  const root = '/usr/lib/postgresql';
  const versions = existsSync(root) ? readdirSync(root).reverse() : [];
  return [...versions.map((version) => join(root, version, 'bin')), process.env.PATH].join(
    delimiter,
  );
}

/** Postgres will not run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A private cluster on loopback, with Postgres's own defaults for durability. */
export async function startPostgres(extraEnv?: NodeJS.ProcessEnv): Promise<PostgresCluster> {
  const folder = await mkdtemp(join(tmpdir(), 'roundkeeper-postgres-'));
  const user = owner();
  if (user) await chown(folder, user.uid, user.gid);

  const env = { ...process.env, ...extraEnv, PATH: searchPath(), PGDATA: folder, LC_ALL: 'C' };
  async function run(program: string, ...words: string[]): Promise<void> {
    await promisify(execFile)(program, words, { ...user, env, cwd: folder });
  }

  const port = await freePort();
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await appendFile(
    join(folder, 'postgresql.conf'),
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\n`,
  );

  const start = () => run('pg_ctl', 'start', '--wait', '--log=server.log');
  const crash = () => run('pg_ctl', 'stop', '--wait', '--mode=immediate');
  await start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    start,
    crash,
    async remove() {
      if (existsSync(join(folder, 'postmaster.pid'))) await crash();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
