import { button } from '../../../web/e2e/harness/steps.ts';
import { time } from '../load/stopwatch.ts';
import { shown } from '../page/shown.ts';
import type { Feature } from './feature.ts';
import { accepted } from './test-bed.ts';
import { variedFoes, type FightingGame } from './sessions.ts';

const forecastOf = (game: FightingGame, name: string): Feature => ({
  title: `${name}: a forecast’s first estimate`,
  via: 'page',
  usual: [10, 'combatants'],
  async prepare(bed, size) {
    const gm = await bed.create({ game });
    await gm.send({ type: 'foes.add', foes: variedFoes(game, size) });

    return async () => {
      await bed.screens.clear();
      const page = await bed.screens.open('laptop', gm);
      const prepare = button(page, 'Prepare');
      await prepare.waitFor();
      return time(async () => {
        await prepare.click();
        await shown(page.getByText(/\d fights? played/));
      });
    };
  },
});

const stocking: Feature = {
  title: 'Stock the bestiary',
  via: 'socket',
  usual: [100, 'foes'],
  async prepare(bed, size) {
    const items = variedFoes('overlord', size).map(({ sheet }) => ({
      item: { kind: 'foe', sheet },
    }));
    return async () => {
      const gm = await bed.play(await bed.create<object>({ game: 'overlord' }));
      return time(() => accepted(gm, { type: 'shelf.put', items }));
    };
  },
};

export const PREPARING: Feature[] = [
  stocking,
  forecastOf('overlord', 'Overlord'),
  forecastOf('aym', 'AYM'),
];
