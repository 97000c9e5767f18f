import { Api } from '@roundkeeper/client';
import { GAMES } from '@roundkeeper/rules/games';
import { roundkeeper } from '../contenders/index.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { median } from '../load/times.ts';
import { PhoneFight } from '../page/phone-fight.ts';
import { Screens } from '../page/screens.ts';
import type { Figures, Measure } from './measure.ts';

const WARMING_TAPS = 1;

const SCRIPT_SIZES = `performance
  .getEntriesByType('resource')
  .filter(({ name }) => name.endsWith('.js'))
  .map(({ encodedBodySize }) => encodedBodySize)`;

export const page: Measure = {
  id: 'page',
  title: 'The page on a phone, in Chromium',
  columns: {
    script: 'Script before a player can act, kB',
    duelMs: 'Tap to result in a duel, ms',
    crowdedMs: 'With 40 combatants and 5,000 entries, ms',
    tap: 'Tap to result: crowded ÷ duel',
  },
  contenders: [roundkeeper],

  run: (contender) =>
    withLoadedServer(contender, 0, async ({ host }) => {
      const screens = new Screens();
      try {
        const script = await heaviestScript(screens, new Api(host.url));
        return { script, ...(await tapTimes(screens, host.url, 7)) };
      } finally {
        await screens.close();
      }
    }),
};

/** Compressed kilobytes, for the game that loads the most. */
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

/** Takes turns between the two phones, so that a slow spell of the machine falls on both. */
async function tapTimes(screens: Screens, url: string, taps: number): Promise<Figures> {
  const crowded = await PhoneFight.open(screens, url, { combatants: 40, entries: 5_000 });
  const duel = await PhoneFight.open(screens, url, { combatants: 2 });

  const rounds: [number, number][] = [];
  while (rounds.length < WARMING_TAPS + taps) {
    rounds.push([await duel.attack(), await crowded.attack()]);
  }
  await screens.clear();

  const duelMs = median(rounds.slice(WARMING_TAPS).map(([ms]) => ms));
  const crowdedMs = median(rounds.slice(WARMING_TAPS).map(([, ms]) => ms));
  return { duelMs, crowdedMs, tap: crowdedMs / duelMs };
}
