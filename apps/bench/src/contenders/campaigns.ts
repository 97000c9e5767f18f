import { Api, type SessionApi } from '@roundkeeper/client';
import { cpSync, existsSync, openAsBlob, renameSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { CACHE, lazy } from '../load/cache.ts';
import type { Host } from '../load/host.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { longSkirmish } from './long-skirmish.ts';
import { RELEASE } from './release.ts';
import { firstRelease, thisRelease } from './roundkeeper.ts';

/** Both logs end as far past a snapshot as each other, and as the average log does. */
const ROWS = { short: 1_100, long: 100_100 };

/** The first release's export of a campaign. It takes minutes to play, so it is kept between runs. */
export async function firstReleaseExport(length: keyof typeof ROWS): Promise<string> {
  const file = `${CACHE}campaign-${RELEASE.commit}-${ROWS[length]}.json`;
  if (existsSync(file)) return file;

  console.error(`Playing a ${length} campaign…`);
  await withLoadedServer(firstRelease, 0, async ({ host }) => {
    const { gm } = await longSkirmish(host.url, ROWS[length]);
    await gm.send({ type: 'dice.reveal' });
    await gm.send({ type: 'dice.reveal', secret: true });
    await saveExport(gm, `${file}.partial`);
  });
  renameSync(`${file}.partial`, file);
  return file;
}

async function saveExport(gm: SessionApi, file: string): Promise<void> {
  await writeFile(file, (await gm.export()).stream());
}

export async function importFile(host: Host, file: string): Promise<SessionApi> {
  const api = new Api(host.url);
  const { id, token } = await api.import(await openAsBlob(file));
  return api.session(id, token);
}

const DATA = `${CACHE}campaigns`;
const EXPORT = `${CACHE}campaign.json`;

/** Brings those campaigns into this release, once for all rounds. */
const imported = lazy(async () => {
  const [short, long] = [await firstReleaseExport('short'), await firstReleaseExport('long')];

  return withLoadedServer(thisRelease, 0, async ({ host }) => {
    const sessions = {
      spare: await importFile(host, short),
      short: await importFile(host, short),
      long: await importFile(host, long),
    };
    await saveExport(sessions.long, EXPORT);

    await host.shutDown();
    rmSync(DATA, { recursive: true, force: true });
    cpSync(host.folder, DATA, { recursive: true });
    return sessions;
  });
});

/** The long campaign as this release exports it, so that neither release is timed on an upgrade. */
export async function thisReleaseExport(): Promise<string> {
  await imported();
  return EXPORT;
}

export type Campaigns = Awaited<ReturnType<typeof imported>>;

/** A new server of this release, on a copy of a store that holds the campaigns. */
export async function withCampaigns<T>(
  use: (host: Host, campaigns: Campaigns) => Promise<T>,
): Promise<T> {
  const { spare, short, long } = await imported();
  const start = (): Promise<Host> => thisRelease.start(DATA);

  return withLoadedServer({ ...thisRelease, start }, 0, ({ host }) => {
    const here = ({ id, token }: SessionApi): SessionApi => new Api(host.url).session(id, token);
    return use(host, { spare: here(spare), short: here(short), long: here(long) });
  });
}
