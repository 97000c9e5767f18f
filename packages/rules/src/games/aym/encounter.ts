import { createEncounter } from '../../encounter/encounter.ts';
import { turnActions } from './fight/actions.ts';
import { poolOf } from './fight/guards.ts';
import { letSkillStand } from './fight/pace.ts';
import { answered } from './fight/stances.ts';
import { tactics } from './fight/tactics.ts';
import { vitals } from './fight/wounds.ts';
import { SIDES } from './pools/pool.ts';
import { approver } from './scenes/approval.ts';
import { addWins, resetBattle } from './scenes/battles.ts';
import type { Fighter } from './state.ts';
import type { Aym } from './types.ts';
import { show } from './view.ts';

const speedDice = (fighter: Fighter) => ({ count: poolOf(fighter, 'speed'), sides: SIDES });

export const encounter = createEncounter<Aym>({
  enlist: (fresh, sheet) => ({
    ...fresh,
    sheet,
    awarded: 0,
    habit: 'auto',
    spent: { abilities: [], items: [] },
    refused: [],
  }),
  ...vitals,
  show,
  approver,
  startsFreely: ({ mode }) => mode === 'chat',

  initiative: speedDice,
  tiebreak: speedDice,
  moves: turnActions,
  tactics,

  fightBegan: resetBattle,
  fightDecided: (play, winner) => addWins(play, winner, 1),
  fightEnded: resetBattle,
  promptPassed(play, { on }): void {
    answered(play, encounter, on);
  },
  movedOn: letSkillStand,
});
