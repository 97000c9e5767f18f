import { roll, stored, type Roll } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules/game';
import * as z from 'zod';
import { COMBATANTS, land, muster, strike } from '../../peers/fight.ts';

const combatant = z.object({
  name: stored.name,
  side: z.int(),
  hp: z.int(),
  mp: z.int(),
  physAtk: z.int(),
  physDef: z.int(),
  evasion: z.int(),
  magAtk: z.int(),
  magDef: z.int(),
  resistance: z.int(),
  special: z.int(),
  vitality: z.int(),
  mana: z.int(),
  classes: z.array(z.object({ name: stored.name, level: z.int(), spent: z.boolean() })),
});

const rules = z.strictObject({});
const state = z.object({
  rules,
  characters: z.record(z.string(), z.never()),
  combatants: z.array(combatant),
  turn: z.int(),
});

const target = z.int().min(0).lt(COMBATANTS);
const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('attack.make'), target }),
]);
const event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack.made'),
    target,
    damage: z.int(),
    text: stored.wording,
    rolls: z.array(roll),
  }),
]);

interface Types {
  state: z.infer<typeof state>;
  view: z.infer<typeof state>;
  command: z.infer<typeof command>;
  event: z.infer<typeof event>;
}

/**
 * The peers' game as a Roundkeeper game. As there, anybody seated may strike. The engine still does
 * all its own work: a receipt, dice that can be checked, a view for each audience, and the feed.
 */
export const fight: Game<Types> = {
  id: 'fight',
  name: 'Fight',
  schemas: { rules, state, command, event },
  switches: {},
  presets: [],
  odds: { query: z.object({}), answer: () => ({}) },

  initial: (rules) => ({ rules, characters: {}, combatants: muster(), turn: 0 }),

  decide(play, { target }) {
    const rolls: Roll[] = [];
    const blow = strike(play.state, target, (label, sides) => {
      const rolled = play.dice.roll({ label, count: 2, sides });
      rolls.push(rolled);
      return rolled.faces;
    });
    return void play.emit({ type: 'attack.made', ...blow, rolls });
  },
  evolve: land,
  draftFor: (state, { target }) => ({
    ...state,
    combatants: state.combatants.map((one, place) => (place === target ? { ...one } : one)),
  }),
  readsAlike: () => true,
  narrate: ({ text, rolls }) => ({ kind: 'move', text, rolls }),
  view: ({ rules, characters, combatants, turn }) => ({ rules, characters, combatants, turn }),

  // It has no sample table, rulings, clocks or characters of the seats' own.
  open: () => undefined,
  ruling: () => undefined,
  actions: () => [],
  waits: () => [],
  lapse: () => ({ type: 'attack.make', target: 0 }),
  underWay: ({ turn }) => turn > 0,
  keep: () => undefined,
};
