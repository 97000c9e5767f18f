import type { SessionApi } from '@roundkeeper/client';
import { GAMES } from '@roundkeeper/rules/games';
import { times } from '../load/times.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature } from './feature.ts';
import { largeFight } from './sessions.ts';
import type { TestBed } from './test-bed.ts';

const PLAYERS = 3;
const SPECTATORS = 2;

const games = [...GAMES.keys()];
const gameOf = (index: number): string => games[index % games.length] ?? '';

const creating: Feature = {
  title: 'Create sessions',
  via: 'HTTP',
  usual: [20, 'sessions'],
  prepare: async (bed, size) =>
    timed(() => times(size, (index) => bed.create({ game: gameOf(index), demo: true }))),
};

/** Gives the last of so many. */
async function demos(bed: TestBed, count: number): Promise<SessionApi> {
  await times(count - 1, (index) => bed.create({ game: gameOf(index), demo: true }));
  return bed.create({ game: gameOf(0), demo: true });
}

const listing: Feature = {
  title: 'List the sessions',
  via: 'CLI',
  usual: [100, 'sessions'],
  async prepare(bed, size) {
    await bed.shared(demos, size);
    return timed(() => bed.command('sessions'));
  },
};

const hostListing: Feature = {
  title: 'List the sessions',
  via: 'HTTP',
  usual: [100, 'sessions'],
  async prepare(bed, size) {
    await bed.shared(demos, size);
    const token = await bed.hostKey();
    return timed(() => bed.api.json('/api/host/sessions', { token }));
  },
};

const joining: Feature = {
  title: 'Join a new table',
  via: 'socket',
  usual: [3, 'players'],
  prepare: async (bed, size) =>
    timed(async (run) => {
      const { id, invites } = await bed.api.create({ game: gameOf(run), demo: true });
      await times(size, async (index) => {
        const { token } = await bed.api.join(id, { invite: invites.player, name: `王 ${index}` });
        await bed.play(bed.api.session<object>(id, token));
      });
    }),
};

const reconnecting: Feature = {
  title: 'Reconnect all at once',
  via: 'socket',
  usual: [100, 'clients'],
  async prepare(bed, size) {
    const tables = await times(size / (PLAYERS + SPECTATORS), async (index) => {
      const { id, token, invites } = await bed.api.create({ game: gameOf(index), demo: true });
      return [
        ...(await times(PLAYERS, () => bed.play(bed.api.session<object>(id, token)))),
        ...(await times(SPECTATORS, () => bed.watch(id, invites.spectator))),
      ];
    });
    const clients = tables.flat();

    return timed(() => {
      for (const client of clients) client.reconnect();
      return Promise.all(clients.map((client) => client.ready()));
    });
  },
};

const gathering: Feature = {
  title: 'A crowd arrives at a fight of 40',
  via: 'socket',
  usual: [100, 'spectators'],
  async prepare(bed, size) {
    const gm = await largeFight(bed, 'overlord', 40);
    const { spectator } = await gm.invites();
    return timed(() =>
      Promise.all(Array.from({ length: size }, () => bed.watch(gm.id, spectator))),
    );
  },
};

const dashboard: Feature = {
  title: 'Open the GM’s dashboard',
  via: 'page',
  usual: [20, 'combatants'],
  async prepare(bed, size) {
    const page = await bed.screens.open('laptop', await largeFight(bed, 'overlord', size));
    const rows = page.locator('li[aria-label^="Zoë"]');
    await rows.first().waitFor();
    return timed(async () => {
      await page.reload();
      await shown(rows.nth(size - 1));
    });
  },
};

export const ARRIVING: Feature[] = [
  listing,
  hostListing,
  creating,
  joining,
  reconnecting,
  gathering,
  dashboard,
];
