import type { SessionApi } from '@roundkeeper/client';
import type { SessionView } from '@roundkeeper/rules/table';
import { button, fromMenu } from '../../../web/e2e/harness/steps.ts';
import { time } from '../load/stopwatch.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature } from './feature.ts';
import { largeFight, prose, spectatorOf } from './sessions.ts';
import { accepted, type TestBed } from './test-bed.ts';

type Gm = SessionApi<SessionView>;

async function tableWith(bed: TestBed, count: number, command: (nth: number) => { type: string }) {
  const gm: Gm = await bed.create({ game: 'overlord' });
  for (let nth = 0; nth < count; nth++) await gm.send(command(nth));
  return gm;
}

const page = (nth: number) => ({ type: 'page.put', title: `Page ${nth}`, text: prose(5_000, nth) });
const scene = (nth: number) => ({ title: `Scene ${nth}`, text: prose(1_000, nth) });

const merging: Feature = {
  title: 'Save a page over another writer’s change',
  via: 'socket',
  usual: [1_900, 'characters'],
  async prepare(bed, size) {
    const base = { title: 'Debts', text: prose(size, 1) };
    const gm: Gm = await bed.create({ game: 'overlord' });
    await gm.send({ type: 'page.put', ...base });
    const [id] = Object.keys((await gm.view()).view.table.pages);
    const writer = await bed.play(gm);

    return async (run) => {
      await gm.send({ type: 'page.put', id, text: `First ${run}\n${base.text}` });
      const text = `${base.text}\nLast ${run}`;
      return time(() => accepted(writer, { type: 'page.put', id, base, text }));
    };
  },
};

const searching: Feature = {
  title: 'Search the journal',
  via: 'HTTP',
  usual: [20, 'pages'],
  async prepare(bed, size) {
    const gm = await tableWith(bed, size, page);
    return timed(() => gm.json('/pages', { query: { search: 'zoe œuf' } }));
  },
};

const reading: Feature = {
  title: 'Open the journal at a page',
  via: 'page',
  usual: [20, 'pages'],
  async prepare(bed, size) {
    const gm = await tableWith(bed, size, page);
    const spectator = await spectatorOf(gm);
    return async () => {
      await bed.screens.clear();
      const screen = await bed.screens.open('laptop', spectator);
      return time(async () => {
        await fromMenu(screen, 'Journal');
        await button(screen, /^Page 1\b/).click();
        await shown(screen.getByRole('dialog').locator('li em').first());
      });
    };
  },
};

const ending: Feature = {
  title: 'End an evening',
  via: 'HTTP',
  usual: [10, 'scenes'],
  prepare: async (bed, size) => async () => {
    const gm = await tableWith(bed, size, (nth) => ({ type: 'stage.show', ...scene(nth) }));
    return time(() => gm.send({ type: 'evening.end' }));
  },
};

const adventuring: Feature = {
  title: 'Save an adventure, and load it',
  via: 'HTTP',
  usual: [10, 'scenes'],
  async prepare(bed, size) {
    const author = await tableWith(bed, size, (nth) => ({ type: 'scene.put', scene: scene(nth) }));
    return async () => {
      const gm = await bed.create({ game: 'overlord' });
      return time(async () => gm.loadAdventure(await author.saveAdventure({})));
    };
  },
};

const pinning: Feature = {
  title: 'Read the pinned lines',
  via: 'HTTP',
  usual: [10, 'pins'],
  async prepare(bed, size) {
    const gm = await tableWith(bed, size, (nth) => ({ type: 'chat.say', text: prose(200, nth) }));
    const { entries } = await gm.feed({ limit: size });
    for (const { id } of entries) await gm.send({ type: 'entry.pin', entry: id });
    return timed(() => gm.feed({ pinned: true }));
  },
};

const takingOut: Feature = {
  title: 'Take a name out',
  via: 'HTTP',
  usual: [20, 'combatants'],
  prepare: async (bed, size) => async () => {
    const gm = await largeFight(bed, 'overlord', size);
    const { feed } = await gm.send({ type: 'health.damage', characters: ['c1'], amount: 1 });
    return time(() => gm.send({ type: 'entry.remove', entry: feed[0]?.id, words: [0] }));
  },
};

export const CAMPAIGNING: Feature[] = [
  merging,
  searching,
  reading,
  ending,
  adventuring,
  pinning,
  takingOut,
];
