import type { EncounterView } from '@roundkeeper/rules/encounter';
import type { SessionView } from '@roundkeeper/rules/table';
import { time } from '../load/stopwatch.ts';
import { PhoneFight } from '../page/phone-fight.ts';
import { timeAttack } from '../page/tap.ts';
import { timed, type Feature } from './feature.ts';
import { accepted, type TestBed } from './test-bed.ts';
import { largeFight, type FightingGame } from './sessions.ts';

type Board = SessionView<EncounterView>;

const usual: Feature['usual'] = [20, 'combatants'];

async function connected(bed: TestBed, game: FightingGame, size: number) {
  const { id, token } = await largeFight(bed, game, size);
  return bed.play(bed.api.session<Board>(id, token));
}

const fightOf = (game: FightingGame, name: string): Feature[] => [
  {
    title: `${name}: add foes and start`,
    via: 'HTTP',
    usual,
    prepare: async (bed, size) => timed(() => largeFight(bed, game, size)),
  },
  {
    title: `${name}: view and actions`,
    via: 'HTTP',
    usual,
    async prepare(bed, size) {
      const gm = await largeFight(bed, game, size);
      return timed(() => Promise.all([gm.view(), gm.actions()]));
    },
  },
  {
    title: `${name}: a move`,
    via: 'socket',
    usual,
    async prepare(bed, size) {
      const gm = await connected(bed, game, size);
      return async () => {
        const [action] = await gm.api.actions();
        if (!action) throw new Error('There is no move to make');
        return time(() => accepted(gm, action.command));
      };
    },
  },
  {
    title: `${name}: harm everybody, and undo it`,
    via: 'socket',
    usual,
    async prepare(bed, size) {
      const gm = await connected(bed, game, size);
      const characters = Object.keys(gm.state.view?.game.characters ?? {});
      return timed(async () => {
        await accepted(gm, { type: 'health.damage', characters, amount: 100_000 });
        await accepted(gm, { type: 'rewind.undo' });
      });
    },
  },
];

const phoneTap: Feature = {
  title: 'Tap to result on a slow phone',
  via: 'page',
  usual,
  async prepare(bed, combatants) {
    const phoneFight = await PhoneFight.open(bed.screens, bed.host.url, { combatants });
    return () => phoneFight.attack();
  },
};

const dashboardTap: Feature = {
  title: 'Tap to result on a slow dashboard',
  via: 'page',
  usual,
  async prepare(bed, size) {
    const page = await bed.screens.open('laptop', await largeFight(bed, 'overlord', size));
    return () => timeAttack(page);
  },
};

export const FIGHTING: Feature[] = [
  ...fightOf('overlord', 'Overlord'),
  ...fightOf('aym', 'AYM'),
  phoneTap,
  dashboardTap,
];
