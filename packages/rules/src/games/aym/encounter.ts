import { createEncounter } from '../../encounter/encounter.ts';
import { turnActions } from './fight/actions.ts';
import { speedDice } from './fight/initiative.ts';
import { letSkillStand, refusableBlow } from './fight/pace.ts';
import { answered } from './fight/stances.ts';
import { tactics } from './fight/tactics.ts';
import { vitals } from './fight/wounds.ts';
import { approver } from './scenes/approval.ts';
import { addWins, resetBattle } from './scenes/battles.ts';
import { factsOf } from './sheet/facts.ts';
import { sheet } from './sheet/sheet.ts';
import type { Aym } from './types.ts';
import { show } from './view.ts';

export const encounter = createEncounter<Aym>({
  sheet,
  facts: factsOf,
  enlist: (fresh, sheet) => ({
    ...fresh,
    sheet,
    awarded: 0,
    habit: 'auto',
    spent: { abilities: [], items: [] },
    refused: [],
  }),
  ...vitals,
  // The role gives some of the HP.
  withHealthOf: (form, { role, bought: { hp } }) => ({
    ...form,
    role,
    bought: { ...form.bought, hp },
  }),
  amendable: refusableBlow,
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
