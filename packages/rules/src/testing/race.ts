import { holding, id, name, refuse, roll } from '@roundkeeper/protocol';
import * as z from 'zod';
import { sumOf } from '../dice/index.ts';
import { character, controls, memoize, type Game } from '../game/index.ts';

const rules = z.strictObject({ length: z.int().min(1).max(100).default(20) });
const runner = character.extend({ distance: z.int(), moves: z.int(), hidden: z.boolean() });
const state = z.object({ rules, characters: z.record(id, runner), winner: id.nullable() });

const command = z.discriminatedUnion('type', [
  z.object({ type: z.literal('runner.enter'), name, hidden: z.boolean().default(false) }),
  z.object({ type: z.literal('runner.run'), by: id }),
  z.object({ type: z.literal('runner.advance'), character: id, paces: z.int().min(1).max(10) }),
]);

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('runner.entered'), runner }),
  z.object({
    type: z.literal('runner.moved'),
    runner: runner.pick({ id: true, name: true, distance: true, hidden: true }),
    rolls: z.array(roll),
    wins: z.boolean(),
  }),
]);

type State = z.infer<typeof state>;

export interface Race {
  state: State;
  view: State;
  command: z.infer<typeof command>;
  event: z.infer<typeof event>;
}

const publicView = memoize(({ rules, characters, winner }: State): State => {
  const onShow = Object.entries(characters).filter(([, runner]) => !runner.hidden);
  return { rules, characters: Object.fromEntries(onShow), winner };
});

/**
 * The smallest whole game: runners roll a d6 until one of them crosses the line. The table's tests
 * play it.
 */
export const race: Game<Race> = {
  id: 'race',
  name: 'Race',
  schemas: { rules, state, command, event, prepared: holding('document', z.object({ name })) },
  switches: {
    length: { kind: 'number', label: 'Length', help: 'Paces to the line.', min: 1, max: 100 },
  },
  presets: [{ name: 'Sprint', help: 'Over in a roll or two.', rules: { length: 6 } }],
  odds: { query: z.object({}), answer: () => ({ meanPaces: 3.5 }) },

  initial: (rules) => ({ rules, characters: {}, winner: null }),

  open(play) {
    for (const name of ['Hare', 'Tortoise']) {
      race.decide(play, { type: 'runner.enter', name, hidden: false });
    }
  },

  ruling(_, command) {
    if (command.type === 'runner.enter' && command.hidden) return { question: 'Hide a runner?' };
    if (command.type !== 'runner.advance') return undefined;
    const amount = { field: 'paces', min: 1, max: 10 };
    return { question: 'How long a head start?', amount, askable: true };
  },

  decide(play, command) {
    const { state, actor } = play;
    if (command.type === 'runner.enter') {
      const { name, hidden } = command;
      const owner = actor.gm ? null : actor.seat;
      const id = hidden ? play.newId() : play.nextCharacterId();
      const runner = { id, name, owner, moves: 0, distance: 0, hidden };
      return void play.emit({ type: 'runner.entered', runner });
    }

    const runner = state.characters[command.type === 'runner.run' ? command.by : command.character];
    if (!runner) return refuse('no_such_character', 'There is no such runner.', 'not_found');
    if (state.winner !== null) return refuse('race_over', 'The race is over.');

    const { id, name, hidden } = runner;
    const rolls = [];
    let { distance } = runner;
    if (command.type === 'runner.run') {
      const die = play.dice.roll({ label: 'Run', by: id, count: 1, sides: 6, secret: hidden });
      rolls.push(die);
      distance += sumOf(die);
    } else {
      distance += command.paces;
    }

    const wins = !hidden && distance >= state.rules.length;
    play.emit({ type: 'runner.moved', runner: { id, name, distance, hidden }, rolls, wins });
  },

  evolve(draft, event) {
    if (event.type === 'runner.entered') {
      draft.characters[event.runner.id] = event.runner;
      return;
    }
    const runner = draft.characters[event.runner.id];
    if (!runner) return;

    runner.distance = event.runner.distance;
    runner.moves += 1;
    if (event.wins) draft.winner = event.runner.id;
  },

  view: (state, sight) => (sight === 'gm' ? state : publicView(state)),

  narrate(event, sight) {
    const { name, distance, hidden } = event.runner;
    if (hidden && sight !== 'gm') return undefined;
    if (event.type === 'runner.entered') return { kind: 'table', text: `${name} lines up.` };

    const text = event.wins ? `${name} wins.` : `${name} reaches ${distance}.`;
    return { kind: 'move', text, rolls: event.rolls, ...(event.wins && { mark: 'end' }) };
  },

  actions: (view, viewer) =>
    Object.values(view.characters)
      .filter((runner) => view.winner === null && controls(viewer, runner))
      .map(({ id, name }) => ({ label: `${name} runs`, command: { type: 'runner.run', by: id } })),

  waits: (view) =>
    Object.values(view.characters)
      .filter((runner) => view.winner === null && runner.owner !== null)
      .map(({ id, moves }) => ({ id: `${id}.${moves}`, kind: 'deadline', seconds: 90, on: [id] })),

  lapse: (_, { on: [by = ''] }) => ({ type: 'runner.run', by }),

  underWay: ({ characters, winner }) =>
    winner === null && Object.values(characters).some((runner) => runner.distance > 0),

  keep(draft, runner) {
    draft.characters[runner.id] = { ...runner, distance: 0 };
  },
};
