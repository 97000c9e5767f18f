import type { SessionApi } from '@roundkeeper/client';
import { time } from '../load/stopwatch.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature } from './feature.ts';
import { accepted, type TestBed } from './test-bed.ts';

const POINTS_PER_DIE = 10;

/** Two sides of AYM fighters, whose pools are all about so large, and no two the same. */
async function tableOfLargePools(
  bed: TestBed,
  dice: number,
  count: number,
): Promise<SessionApi<object>> {
  const gm = await bed.create<object>({ game: 'aym', timed: false });
  const foes = Array.from({ length: count }, (_, index) => {
    const points = (fewer: number): number => (dice - 5 * index - fewer) * POINTS_PER_DIE;
    const attacks = { physAtk: points(10), magAtk: points(11) };
    const guards = { physDef: points(12), magDef: points(13), speed: points(14) };
    const bought = { ...attacks, ...guards, hp: 500_000 };
    return { sheet: { name: 'Titan', role: 'caster', bought }, side: `Side ${index % 2}` };
  });
  await gm.send({ type: 'foes.add', foes });
  return gm;
}

const oddsOf = (title: string, dice: number): Feature => ({
  title,
  via: 'HTTP',
  usual: [dice, 'dice'],
  // Other pools each time, since the server remembers those that it has worked out.
  prepare: async (bed, size) =>
    timed((run) => {
      const [attack, defence, speed] = [0, 1, 2].map((n) => (size - 3 * run - n) * POINTS_PER_DIE);
      return bed.api.odds('aym', { attack, defence, speed });
    }),
});

const freeRoll: Feature = {
  title: 'A free roll that explodes and keeps half',
  via: 'socket',
  usual: [1_000, 'dice'],
  async prepare(bed, size) {
    const player = await bed.play(await bed.create<object>({ game: 'ld50' }));
    const notation = `${size}d997!kh${size / 2}`;
    return timed(() => accepted(player, { type: 'dice.roll', notation }));
  },
};

const largePools: Feature = {
  title: 'AYM: an attack with large pools',
  via: 'socket',
  usual: [5_000, 'dice'],
  async prepare(bed, size) {
    const gm = await bed.play(await tableOfLargePools(bed, size, 2));
    await accepted(gm, { type: 'fight.start' });
    return async () => {
      for (;;) {
        const actions = (await gm.api.actions()).map(({ command }) => command);
        const attack = actions.find(({ type }) => type === 'attack.basic');
        if (attack) return time(() => accepted(gm, attack));

        const end = actions.find(({ type }) => type === 'turn.end');
        if (!end) throw new Error('There is no move to make');
        await accepted(gm, end);
      }
    };
  },
};

const initiative: Feature = {
  title: 'AYM: initiative for twenty',
  via: 'socket',
  usual: [5_000, 'dice each'],
  prepare: async (bed, size) => async () => {
    const gm = await bed.play(await tableOfLargePools(bed, size, 20));
    return time(() => accepted(gm, { type: 'fight.start' }));
  },
};

const oddsOnPage: Feature = {
  title: 'AYM: open a fight of twenty, with its odds',
  via: 'page',
  usual: [5_000, 'dice each'],
  async prepare(bed, size) {
    const gm = await tableOfLargePools(bed, size, 20);
    await gm.send({ type: 'fight.start' });
    const page = await bed.screens.open('phone', gm);
    return timed(async () => {
      await page.reload();
      await shown(page.locator('.dock .choices button', { hasText: '%' }).first());
    });
  },
};

export const ROLLING: Feature[] = [
  freeRoll,
  largePools,
  initiative,
  oddsOf('AYM: exact odds', 20),
  oddsOf('AYM: odds of large pools', 50_000),
  oddsOnPage,
];
