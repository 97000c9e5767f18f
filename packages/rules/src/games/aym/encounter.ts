import { createEncounter } from '../../encounter/encounter.ts';
import { countBattle, markBattle } from './club/standings.ts';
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
  isClosed: ({ duel }) => duel !== undefined,

  initiative: speedDice,
  tiebreak: speedDice,
  moves: turnActions,
  tactics,

  fightBegan(play) {
    resetBattle(play);
    markBattle(play);
  },
  fightDecided(play, winner) {
    addWins(play, winner, 1);
    countBattle(play, winner);
  },
  fightEnded(play) {
    resetBattle(play);
    if (play.state.duel) play.emit({ type: 'duel.ended' });
  },
  promptPassed(play, { on }): void {
    answered(play, encounter, on);
  },
  movedOn: letSkillStand,
});
