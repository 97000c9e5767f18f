import { reward } from '../../campaign/schemas.ts';
import { FOES, PARTY, preparedSchema } from '../../encounter/index.ts';
import { controls, type Game, type Viewer } from '../../game/index.ts';
import { OTHERS } from './classes/classes.ts';
import { suggestions } from './classes/suggest.ts';
import { decide } from './decide.ts';
import { encounter } from './encounter.ts';
import { draftFor, evolve } from './evolve.ts';
import { fromFormat1 } from './format-1.ts';
import { houseRules, presets, switches } from './house-rules.ts';
import { SASUGA_CONDITIONS } from './moves/sasuga.ts';
import { BUILDS } from './roster/generator.ts';
import { readyMade } from './roster/ready-made.ts';
import { amending, narrate, readsAlike } from './narrate.ts';
import { odds } from './odds.ts';
import { open } from './opening.ts';
import { stockFoes } from './roster/stock-foes.ts';
import { ruling } from './rulings.ts';
import { makeWay, sceneRuling } from './scenes/rest.ts';
import { calledCheck, command } from './schemas/commands.ts';
import { event } from './schemas/events.ts';
import { state } from './schemas/state.ts';
import { sheet } from './sheet/sheet.ts';
import type { Move, OverlordTypes, View } from './types.ts';
import { followRules } from './upkeep.ts';
import { lastSeen } from './view.ts';

/** An amendment is open to anybody at any time, but is listed only while the table waits for one. */
function answers(view: View, viewer: Viewer): Move[] {
  return view.prompts.flatMap(({ on }) => {
    const asked = view.characters[on];
    const offered = asked && controls(viewer, asked) ? suggestions(view, asked) : [];
    return offered.map(({ spent, says, command }) => ({ label: `${spent}: ${says}`, command }));
  });
}

export const overlord: Game<OverlordTypes> = {
  id: 'overlord',
  name: 'Overlord',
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
  stock: [readyMade, stockFoes, BUILDS, PARTY, FOES, OTHERS, SASUGA_CONDITIONS],
  odds,

  initial: encounter.initial,
  open,
  ruling,
  decide,
  followRules,
  evolve,
  draftFor,
  fromFormat1,

  view(state, sight, earlier) {
    const view: View = encounter.view(state, sight, earlier);
    view.last = lastSeen(state, sight);
    view.coup = state.coup;
    view.challenge = state.challenge;
    view.loot = state.loot;
    view.given = state.given;
    return view;
  },
  narrate,
  readsAlike,
  amending,
  actions: (view, viewer) => [...answers(view, viewer), ...encounter.actions(view, viewer)],

  waits: encounter.waits,
  awaited: encounter.awaited,
  lapse: encounter.lapse,
  heldUp: encounter.heldUp,
  interrupts: encounter.interrupts,
  staging: { ...encounter.staging, makeWay, sceneRuling },
  underWay: encounter.underWay,
  authoring: ['combatant.join', 'sheet.edit', 'foes.add', 'move.price'],
  arrival: 'combatant.join',
  keep: encounter.keep,
};
