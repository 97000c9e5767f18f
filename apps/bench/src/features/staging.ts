import type { SessionApi } from '@roundkeeper/client';
import { kit as aym } from '@roundkeeper/rules/games/aym';
import type { SessionView } from '@roundkeeper/rules/table';
import { picture } from '../edges/samples.ts';
import { time } from '../load/stopwatch.ts';
import { times } from '../load/times.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature } from './feature.ts';
import { largeFight, prose, spectatorOf } from './sessions.ts';
import { accepted, type TestBed } from './test-bed.ts';

type Gm = SessionApi<SessionView>;

/** A club with no GM, and a seat for each of its fighters. */
async function club(bed: TestBed, size: number): Promise<{ host: Gm; fighters: Gm[] }> {
  const host: Gm = await bed.create({ game: 'aym', gm: false, houseRules: { mode: 'chat' } });
  const { player: invite } = await host.invites();
  const fighters: Gm[] = [];

  for (let nth = 0; nth < size; nth++) {
    const { token } = await bed.api.join(host.id, { invite, name: `Player ${nth}` });
    const fighter: Gm = bed.api.session(host.id, token);
    const { sheet } = aym.readyMade[nth % aym.readyMade.length] ?? {};
    await fighter.send({ type: 'combatant.join', sheet });
    fighters.push(fighter);
  }
  return { host, fighters };
}

const tournament: Feature = {
  title: 'AYM: open a round robin',
  via: 'HTTP',
  usual: [3, 'fighters'],
  prepare: async (bed, size) => async () => {
    const { host } = await club(bed, size);
    return time(() => host.send({ type: 'tournament.open', format: 'round-robin' }));
  },
};

const duel: Feature = {
  title: 'AYM: challenge to a duel, and accept',
  via: 'HTTP',
  usual: [3, 'fighters'],
  prepare: async (bed, size) => async () => {
    const { host, fighters } = await club(bed, size);
    const [one, other] = Object.keys((await host.view()).view.game.characters);
    return time(async () => {
      await fighters[0]?.send({ type: 'duel.challenge', character: one, opponent: other });
      await fighters[1]?.send({ type: 'duel.accept', character: other, opponent: one });
    });
  },
};

const scene: Feature = {
  title: 'Show a scene',
  via: 'socket',
  usual: [1_900, 'characters'],
  async prepare(bed, size) {
    const gm = await bed.play(await bed.create<object>({ game: 'overlord' }));
    return timed((run) =>
      accepted(gm, { type: 'stage.show', title: `Hall ${run}`, text: prose(size, run) }),
    );
  },
};

const loot: Feature = {
  title: 'Give a reward',
  via: 'socket',
  usual: [20, 'stacks held'],
  async prepare(bed, size) {
    const gm = await bed.play(await bed.create<object>({ game: 'overlord' }));
    const give = (name: string) =>
      accepted(gm, { type: 'reward.give', items: [{ name }], coins: 5 });
    await times(size - 1, (nth) => give(`Gem ${nth}`));
    return timed(() => give('Gem 0'));
  },
};

const pictures: Feature = {
  title: 'Upload a picture, show it and fetch it',
  via: 'HTTP',
  usual: [100_000, 'bytes'],
  async prepare(bed, bytes) {
    const gm = await bed.create({ game: 'overlord' });
    const spectator = await spectatorOf(gm);
    return timed(async (run) => {
      const { id } = await gm.upload(picture({ bytes, width: 3 + run }));
      await gm.send({ type: 'stage.show', title: 'The map', picture: id });
      await spectator.picture(id);
    });
  },
};

const overlay: Feature = {
  title: 'Open the overlay',
  via: 'page',
  usual: [20, 'combatants'],
  async prepare(bed, size) {
    const spectator = await spectatorOf(await largeFight(bed, 'overlord', size));
    const page = await bed.screens.open('laptop', spectator);
    await page.goto(`${bed.host.url}/s/${spectator.id}/overlay#${spectator.token}`);
    return timed(async () => {
      await page.reload();
      await shown(page.locator('main.overlay').getByText(/Zoë/).first());
    });
  },
};

/** Pushes and posts go only to the real services, which a benchmark must not call. */
const notices: Feature = {
  title: 'Set a mention, and read the notices',
  via: 'HTTP',
  usual: [3, 'players'],
  async prepare(bed, size) {
    const { fighters } = await club(bed, size);
    const body = { user: '123456789012345678' };
    return timed(() =>
      Promise.all(
        fighters.map(async (seat) => {
          await seat.json('/mention', { body });
          await seat.json('/notices');
        }),
      ),
    );
  },
};

export const STAGING: Feature[] = [scene, loot, pictures, tournament, duel, overlay, notices];
