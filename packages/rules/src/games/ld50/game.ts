import * as z from 'zod';
import { wholeNumber } from '../../game/odds-query.ts';
import type { Game } from '../../game/index.ts';
import { actions } from './actions.ts';
import { decide, heldUp } from './decide/index.ts';
import { evolve } from './evolve/index.ts';
import { fromFormat1 } from './format-1.ts';
import { TRAINING_CAP } from './limits.ts';
import { narrate } from './narrate.ts';
import { open } from './opening.ts';
import { highestCtd, living, running } from './party.ts';
import { chancesOf, TRAINING_BONUS } from './resolution.ts';
import { overtakes, ruling } from './rulings.ts';
import { command } from './schemas/commands.ts';
import { event } from './schemas/events.ts';
import type { Command, Event, State } from './schemas/index.ts';
import { rules, state } from './schemas/state.ts';
import { STANDARD_TABLES } from './tables.ts';
import { premiseOf, TALES } from './tales.ts';
import { pooled } from './training.ts';
import { awaited, lapse, waits } from './waits.ts';
import { BLEEDING, UNNAMED_CIRCUMSTANCE, UNNAMED_DUNGEON } from './wording.ts';

export interface Ld50 {
  state: State;
  view: State;
  command: Command;
  event: Event;
}

const MOST = 9_999_999;
const oddsQuery = z.strictObject({
  dc: wholeNumber(1, MOST),
  bonus: wholeNumber(-MOST, MOST).default(0),
  ctd: wholeNumber(0, MOST).default(0),
});

export const ld50: Game<Ld50> = {
  id: 'ld50',
  name: 'LD50',
  schemas: { rules, state, command, event },
  switches: {
    halveRelief: {
      kind: 'toggle',
      label: 'Halve the relief',
      help: 'A success lowers CTD by only half its margin, rounded down.',
    },
    capTraining: {
      kind: 'toggle',
      label: `Cap training at +${TRAINING_CAP}`,
      help: `No Action and Approach pair counts for more than +${TRAINING_CAP}.`,
    },
    separateCtd: {
      kind: 'toggle',
      label: 'A CTD for each hero',
      help: 'Only the hero who acts can die. Otherwise one CTD, and one death, is everybody’s.',
    },
  },
  presets: [
    { name: 'By the book', help: 'The rules as the author gives them.', rules: {} },
    {
      name: 'Grim',
      help: 'Danger fades slowly, and nobody outgrows it.',
      rules: { halveRelief: true, capTraining: true },
    },
    {
      name: 'Last one standing',
      help: 'Heroes fall one at a time, and the story goes on.',
      rules: { separateCtd: true },
    },
  ],
  stock: [
    TALES,
    TALES.map(premiseOf),
    STANDARD_TABLES,
    TRAINING_BONUS,
    BLEEDING,
    UNNAMED_CIRCUMSTANCE,
    UNNAMED_DUNGEON,
  ],
  odds: { query: oddsQuery, answer: (query: z.infer<typeof oddsQuery>) => chancesOf(query) },

  initial: (houseRules) => ({
    rules: houseRules,
    characters: {},
    tables: STANDARD_TABLES,
    story: null,
    graveyard: [],
    buried: 0,
  }),
  open,
  keepsTrials: true,
  ruling,
  decide,
  evolve,
  fromFormat1,

  // LD50 has no secrets: every audience sees the whole story.
  view: (everything) => everything,
  narrate,
  readsAlike: () => true,
  actions,
  waits,
  awaited,
  lapse,

  heldUp,
  overtakes,
  underWay: (view) => Boolean(running(view)?.obstacle),
  arrival: 'hero.join',
  keep(draft, hero) {
    // The hero of a story that has been undone goes with it.
    if (draft.story && (hero.founding || hero.joinedIn !== draft.story.number)) return;

    const aspects = hero.aspects.map((aspect) => ({ ...aspect, usedToday: 0 }));
    const ctd = draft.rules.separateCtd ? 0 : highestCtd(living(draft));
    draft.characters[hero.id] = { ...hero, aspects, ctd, fallen: false };
    if (draft.story) draft.story.training = pooled(draft.story.training, hero.training);
  },
};
