import { checkInput, holding, LIMITS, name, refuse, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { settingOf, type HouseRules } from '../game/house-rules.ts';
import { fixed, phrase } from '../game/passages.ts';
import { command, event, news, type TablePlay } from './define.ts';

const agreements = z
  .object({
    note: holding('passage', text(LIMITS.message)),
    timed: z.boolean(),
    physicalDice: z.boolean(),
  })
  .partial();
const housekeeping = z.object({ name, spectatorChat: z.boolean(), locked: z.boolean() }).partial();
const settings = agreements.extend(housekeeping.shape);
const houseRules = z.record(z.string(), z.union([z.boolean(), z.number(), text(LIMITS.line)]));

const NOTHING_TO_CHANGE = refuse('no_change', 'That would change nothing.');

const tableChanged = event(
  'table.changed',
  { speaker: name, settings },
  {
    table: (table, { settings }) => void Object.assign(table.settings, settings),
    narrate: ({ speaker, settings }) => news(`${speaker} chose to ${describe(settings)}.`),
  },
);

const rulesChanged = event(
  'rules.changed',
  { rules: houseRules, summary: z.string() },
  {
    fits: ({ rules }, game) => !checkInput(game.schemas.rules, rules).refusal,
    undoable: true,
    board: (board, { rules }) => void (board.rules = rules),
    narrate: ({ summary }) => ({ kind: 'move', text: `House rules changed. ${summary}.` }),
  },
);

export const settingEvents = [tableChanged, rulesChanged];

export const settingCommands = [
  command('table.agree', agreements.shape, {
    access: 'seat',
    speaks: ({ note }) => Boolean(note),
    ruling: (_, change) => ({ question: phrase`Shall we ${describe(change)}?` }),
    decide: (play, { type, ...change }) => changeSettings(play, change),
  }),
  command('table.arrange', housekeeping.shape, {
    access: 'keys',
    speaks: ({ name }) => name !== undefined,
    decide: (play, { type, ...change }) => changeSettings(play, change),
  }),
  command(
    'rules.change',
    { rules: houseRules },
    {
      access: 'seat',
      ruling: (play, { rules }) => ({
        question: fixed(`Play with ${summarise(play, rules)}?`),
        detail: explain(play, rules).map(fixed),
      }),
      decide(play, change) {
        const { game, state } = play;
        const rules = checkInput(game.schemas.rules, { ...state.rules, ...change.rules });
        if (rules.refusal) return rules.refusal;
        if (game.underWay(game.view(state, 'gm'))) {
          return refuse(
            'play_under_way',
            'House rules change between encounters, and one is under way.',
          );
        }

        const summary = summarise(play, rules.data);
        if (summary === '') return NOTHING_TO_CHANGE;
        play.emit(rulesChanged.of({ rules: rules.data, summary }));
        game.followRules?.(play, state.rules);
      },
    },
  ),
];

type Change = z.infer<typeof settings>;

function changeSettings(play: TablePlay, change: Change): typeof NOTHING_TO_CHANGE | undefined {
  if (describe(change) === '') return NOTHING_TO_CHANGE;
  play.emit(tableChanged.of({ speaker: play.sender, settings: change }));
}

function describe({ name, note, timed, physicalDice, spectatorChat, locked }: Change): string {
  const either = (on: boolean | undefined, yes: string, no: string) =>
    on === undefined ? [] : [fixed(on ? yes : no)];

  return [
    ...(name === undefined ? [] : [phrase`call this table “${name}”`]),
    ...(note === undefined
      ? []
      : [note === '' ? phrase`clear rule 0` : phrase`set rule 0 to “${note}”`]),
    ...either(timed, 'play with deadlines', 'play without deadlines'),
    ...either(physicalDice, 'allow real dice', 'use only the table’s dice'),
    ...either(spectatorChat, 'open the chat to spectators', 'close the chat to spectators'),
    ...either(locked, 'lock the table', 'unlock the table'),
  ].join(fixed(' and '));
}

function summarise({ game, state }: TablePlay, rules: HouseRules): string {
  return Object.entries(game.switches)
    .flatMap(([key, rule]) => {
      const value = rules[key];
      if (value === undefined || value === state.rules[key]) return [];
      return [`${rule.label}: ${settingOf(rule, value)}`];
    })
    .join('; ');
}

/** A rule that is sent as it stands is set all the same, even if another vote changes it first. */
function explain({ game, state }: TablePlay, rules: HouseRules): string[] {
  return Object.entries(game.switches).flatMap(([key, rule]) => {
    const [now, wanted] = [state.rules[key], rules[key]];
    if (now === undefined || wanted === undefined) return [];
    if (wanted === now) return [`${rule.label} stays ${settingOf(rule, now)}.`];
    return [`${rule.label} (now ${settingOf(rule, now)}): ${rule.help}`];
  });
}
