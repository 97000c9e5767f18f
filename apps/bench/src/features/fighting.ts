import type { EncounterView } from '@roundkeeper/rules/encounter';
import type { SessionView } from '@roundkeeper/rules/table';
import { time } from '../load/stopwatch.ts';
import { Bout } from '../page/bout.ts';
import { timeAttack } from '../page/tap.ts';
import { timed, type Feature } from './feature.ts';
import { accepted, type Rig } from './rig.ts';
import { melee, type FightingGame } from './sessions.ts';

type Board = SessionView<EncounterView>;

const usual: Feature['usual'] = [20, 'combatants'];

async function connected(rig: Rig, game: FightingGame, size: number) {
  const { id, token } = await melee(rig, game, size);
  return rig.play(rig.api.session<Board>(id, token));
}

const fightOf = (game: FightingGame, name: string): Feature[] => [
  {
    title: `${name}: add foes and start`,
    via: 'HTTP',
    usual,
    prepare: async (rig, size) => timed(() => melee(rig, game, size)),
  },
  {
    title: `${name}: view and actions`,
    via: 'HTTP',
    usual,
    async prepare(rig, size) {
      const gm = await melee(rig, game, size);
      return timed(() => Promise.all([gm.view(), gm.actions()]));
    },
  },
  {
    title: `${name}: a move`,
    via: 'socket',
    usual,
    async prepare(rig, size) {
      const gm = await connected(rig, game, size);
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
    async prepare(rig, size) {
      const gm = await connected(rig, game, size);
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
  async prepare(rig, combatants) {
    const bout = await Bout.open(rig.screens, rig.host.url, { combatants });
    return () => bout.attack();
  },
};

const dashboardTap: Feature = {
  title: 'Tap to result on a slow dashboard',
  via: 'page',
  usual,
  async prepare(rig, size) {
    const page = await rig.screens.open('laptop', await melee(rig, 'overlord', size));
    return () => timeAttack(page);
  },
};

export const FIGHTING: Feature[] = [
  ...fightOf('overlord', 'Overlord'),
  ...fightOf('aym', 'AYM'),
  phoneTap,
  dashboardTap,
];
