import { Api } from '@roundkeeper/client';
import { GAMES } from '@roundkeeper/rules/games';
import { firstRelease, thisRelease } from '../contenders/index.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { median, medianOf } from '../load/times.ts';
import { timeFirstMove } from '../page/first-move.ts';
import { PhoneFight } from '../page/phone-fight.ts';
import { Screens } from '../page/screens.ts';
import { SINCE_FIRST_RELEASE, type Figures, type Measure } from './measure.ts';

const NEW_PAGES = 3;
const LATER_TAPS = 5;

const SCRIPT_SIZES = `performance
  .getEntriesByType('resource')
  .filter(({ name }) => name.endsWith('.js'))
  .map(({ encodedBodySize }) => encodedBodySize)`;

function onPhone(measure: (screens: Screens, url: string) => Promise<Figures>): Measure['run'] {
  return (contender) =>
    withLoadedServer(contender, 0, async ({ host }) => {
      const screens = new Screens();
      try {
        return await measure(screens, host.url);
      } finally {
        await screens.close();
      }
    });
}

export const taps: Measure = {
  id: 'taps',
  title: SINCE_FIRST_RELEASE,
  columns: {
    first: 'Tap to painted result: a page’s first, ms',
    later: 'A later tap, ms',
    crowded: 'A tap with 40 combatants and 5,000 entries, ms',
  },
  contenders: [thisRelease, firstRelease],

  run: onPhone(async (screens, url) => {
    const firsts: number[] = [];
    let duel: PhoneFight;
    do {
      await screens.clear();
      duel = await PhoneFight.open(screens, url, { combatants: 2 });
      firsts.push(await duel.attack());
    } while (firsts.length < NEW_PAGES);
    const later = await medianOf(LATER_TAPS, () => duel.attack());
    await screens.clear();

    const melee = await PhoneFight.open(screens, url, { combatants: 40, entries: 5_000 });
    await melee.attack();
    const crowded = await medianOf(LATER_TAPS, () => melee.attack());
    await screens.clear();
    return { first: median(firsts), later, crowded };
  }),
};

export const link: Measure = {
  id: 'link',
  title: SINCE_FIRST_RELEASE,
  columns: {
    form: 'Link to the join form, ms',
    move: 'Link to first move, ms',
    script: 'Script before a player can act, kB',
  },
  contenders: [thisRelease, firstRelease],

  run: onPhone(async (screens, url) => {
    // First, so that the link meets a browser and a server that have both started up.
    const script = await heaviestScript(screens, new Api(url));
    const { formAt, movedAt } = await timeFirstMove(screens, url);
    return { form: formAt, move: movedAt, script };
  }),
};

/** Kilobytes with Brotli, for the game that loads the most. */
async function heaviestScript(screens: Screens, api: Api): Promise<number> {
  const totals: number[] = [];

  for (const game of GAMES.keys()) {
    const { id, token } = await api.create({ game, trial: true });
    const phone = await screens.open('phone', api.session(id, token));
    await phone.waitForLoadState('networkidle');

    const sizes = await phone.evaluate<number[]>(SCRIPT_SIZES);
    totals.push(sizes.reduce((sum, size) => sum + size) / 1_000);
    await screens.clear();
  }
  return Math.max(...totals);
}
