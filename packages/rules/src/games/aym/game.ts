import { stashLeftovers } from '../../campaign/loot.ts';
import { reward } from '../../campaign/schemas.ts';
import { preparedSchema } from '../../encounter/commands.ts';
import { FOES, PARTY } from '../../encounter/sides.ts';
import type { Game } from '../../game/game.ts';
import { ARCHETYPES } from './cast/generator.ts';
import { STOCK_FOES } from './cast/stock-foes.ts';
import { clubActions } from './club/actions.ts';
import { calledCheck, command } from './commands.ts';
import { decide } from './decide.ts';
import { encounter } from './encounter.ts';
import { event } from './events.ts';
import { draftFor, evolve } from './evolve.ts';
import { stanceActions } from './fight/actions.ts';
import { READY_MADE } from './cast/ready-made.ts';
import { fromFormat1 } from './format-1.ts';
import { houseRules, presets, switches } from './house-rules.ts';
import { amending, narrate, readsAlike } from './narrate.ts';
import { open } from './opening.ts';
import { answerOdds, oddsQuery } from './pools/odds-query.ts';
import { ruling } from './rulings.ts';
import { STAT_NAMES } from './sheet/stats.ts';
import { TEAMS } from './wording.ts';
import { sheet } from './sheet/sheet.ts';
import { followRules } from './scenes/change-of-rules.ts';
import { state } from './state.ts';
import type { Aym } from './types.ts';
import { seeScene } from './view.ts';

export const aym: Game<Aym> = {
  id: 'aym',
  name: 'AYM',
  schemas: {
    rules: houseRules,
    state,
    command,
    event,
    prepared: preparedSchema(sheet),
    check: calledCheck,
    loot: reward,
  },
  switches,
  presets,
  stock: [READY_MADE, STOCK_FOES, ARCHETYPES, PARTY, FOES, TEAMS, STAT_NAMES],
  odds: { query: oddsQuery, answer: answerOdds },

  initial: (rules) => ({
    ...encounter.initial(rules),
    pending: null,
    skillUse: null,
    challenge: null,
    score: [],
  }),
  open,
  ruling,
  decide,
  followRules,
  evolve,
  draftFor,
  fromFormat1,

  view: (state, sight, earlier) =>
    Object.assign(encounter.view(state, sight, earlier), seeScene(state, sight)),
  narrate,
  readsAlike,
  amending,
  actions: (view, viewer) => [
    ...stanceActions(view, viewer),
    ...encounter.actions(view, viewer),
    ...clubActions(view, viewer),
  ],
  waits: encounter.waits,
  awaited: encounter.awaited,
  lapse: encounter.lapse,
  heldUp: encounter.heldUp,
  interrupts: encounter.interrupts,
  staging: {
    ...encounter.staging,
    makeWay(play) {
      const before = play.state;
      encounter.staging.makeWay(play);
      stashLeftovers(play, before);
      // A check that was called for belongs to the scene before.
      if (play.state.challenge && !play.state.fight)
        play.emit({ type: 'check.set', challenge: null });
    },
  },
  underWay: encounter.underWay,
  authoring: ['combatant.join', 'sheet.edit', 'foes.add'],
  arrival: 'combatant.join',
  keep: encounter.keep,
};
