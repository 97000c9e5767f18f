import { Api, PlayerConnection, type SessionApi } from '@roundkeeper/client';
import { LIMITS, type CreatedSession } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { onTestFinished, vi } from 'vitest';
import { launch, type Environment, type Launched } from '../src/cli/testing.ts';
import { scratchStorage, startPostgres, type PostgresCluster } from '../src/store/testing.ts';

export interface Running extends Launched {
  api: Api;
}

export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 90_000, interval: 50 });
}

/** Everything made here is removed when the running test ends. */
export async function emptyFolder(): Promise<string> {
  const { dataDir, remove } = await scratchStorage('');
  onTestFinished(remove);
  return dataDir;
}

export async function privatePostgres(): Promise<PostgresCluster> {
  const cluster = await startPostgres();
  onTestFinished(cluster.remove);
  return cluster;
}

export async function emptyStore(store: string): Promise<Environment> {
  if (store === 'SQLite') return { DATA_DIR: await emptyFolder() };
  return { DATABASE_URL: (await privatePostgres()).url };
}

export async function serve(settings: Environment, command?: string[]): Promise<Running> {
  const server = await launch(settings, command);
  onTestFinished(server.kill);
  return { ...server, api: new Api(server.url) };
}

export async function openTable(
  { api }: { api: Api },
  name = 'The Sunken Keep',
): Promise<CreatedSession & { gm: SessionApi<SessionView> }> {
  const created = await api.create({ game: 'overlord', name, demo: true });
  return { ...created, gm: api.session(created.id, created.token) };
}

export function sit(
  url: string,
  session: string,
  token: string,
): Promise<PlayerConnection<SessionView>> {
  const player = new PlayerConnection<SessionView>({ url, session, token });
  onTestFinished(() => player.close());
  return player.ready();
}

export function say(text: string): { type: string; text: string } {
  return { type: 'chat.say', text };
}

/** Every chat message, oldest first. */
export async function chatOf(api: SessionApi, before?: string): Promise<string[]> {
  const { entries, more } = await api.feed({ limit: LIMITS.feedPage, before });
  const older = more ? await chatOf(api, entries[0]?.id) : [];
  return older.concat(entries.filter(({ kind }) => kind === 'chat').map(({ text }) => text));
}

/** Sends numbered messages one after another until stopped, and then gives all that it sent. */
export function chatter(
  player: PlayerConnection,
  name: string,
): { said: string[]; stop(): Promise<string[]> } {
  const said: string[] = [];
  let talking = true;

  async function talk(): Promise<string[]> {
    while (talking) {
      const text = `${name} ${said.length}`;
      const answer = await player.send(say(text));
      if (!answer.ok) throw new Error(`"${text}" was refused: ${answer.message}`);
      said.push(text);
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return said;
  }

  const done = talk();
  return {
    said,
    stop() {
      talking = false;
      return done;
    },
  };
}
