import { createEncounter, lostOutOf } from '../../encounter/index.ts';
import { landHeldBlow } from './attack/harm.ts';
import { ACTS_ON, declarationOf } from './declaration.ts';
import { maxVitality, statOf } from './fighter.ts';
import { movesOf } from './moves/list.ts';
import { tactics } from './moves/tactics.ts';
import { levelOf } from './sheet/derived.ts';
import { describeMove, factsOf } from './sheet/facts.ts';
import { sheet } from './sheet/sheet.ts';
import type { OverlordTypes } from './types.ts';
import { show } from './view.ts';

export const encounter = createEncounter<OverlordTypes>({
  sheet,
  facts: factsOf,
  declares: ({ moves }) =>
    moves.map((move) => ({
      brief: `${move.name} at ${move.cost} mana`,
      full: `${move.name}. ${describeMove(move)}`,
    })),
  enlist: (fresh, sheet) => ({
    ...fresh,
    sheet,
    manaSpent: 0,
    spent: [],
    spentInScene: [],
    standingOrder: 'ask',
    sasuga: 0,
    sasugaAwarded: 0,
  }),
  maxHealth: ({ sheet }, rules) => maxVitality(sheet, rules),
  // Becoming a minion is a change to the short Vitality, and so keeps the share of it.
  lostAfterEdit(before, sheet, rules) {
    if (Boolean(sheet.minion) === Boolean(before.sheet.minion)) return before.lost;
    return lostOutOf(maxVitality(sheet, rules), before, maxVitality(before.sheet, rules));
  },
  withHealthOf: (form, { stats: { hp }, minion }) => ({
    ...form,
    minion,
    stats: { ...form.stats, hp },
  }),
  amendable: ({ last }) => last?.id,
  show,
  approver: (_sheet, rules) => (rules.approveSheets ? 'gm' : 'nobody'),

  initiative: (fighter) => statOf(fighter, ACTS_ON[declarationOf(fighter)]),
  tiebreak: () => ({ count: 1, sides: 100 }),
  scale: (standing) => Math.max(...standing.map(({ sheet }) => levelOf(sheet))),

  moves: movesOf,
  tactics,

  fightBegan: (play) => play.emit({ type: 'classes.refreshed' }),
  promptPassed: landHeldBlow,
  movedOn(play) {
    if (play.state.last) play.emit({ type: 'result.stood' });
  },
});
