import { name, refuse } from '@roundkeeper/protocol';
import { command, event, news } from './define.ts';

const tablePaused = event(
  'table.paused',
  { speaker: name },
  {
    table: (table) => void (table.paused = 'break'),
    narrate: ({ speaker }) => news(`${speaker} paused the game.`),
  },
);

const tableScenePaused = event(
  'table.scenePaused',
  {},
  {
    table: (table) => void (table.paused = 'safety'),
    narrate: () => news('Somebody asked to pause the scene. Check in before you go on.'),
  },
);

export const tableResumed = event(
  'table.resumed',
  { speaker: name.nullable() },
  {
    table: (table) => void (table.paused = null),
    narrate: ({ speaker }) => (speaker === null ? undefined : news(`${speaker} resumed play.`)),
  },
);

export const pauseEvents = [tablePaused, tableScenePaused, tableResumed];

export const pauseCommands = [
  command(
    'table.pause',
    {},
    {
      access: 'gm-or-all',
      decide(play) {
        const { paused } = play.table;
        if (paused !== null && paused !== 'rewind') {
          return refuse('already_paused', 'The game is paused already.');
        }
        play.emit(tablePaused.of({ speaker: play.sender }));
      },
    },
  ),
  command(
    'table.pauseScene',
    {},
    { access: 'seat', decide: (play) => void play.emit(tableScenePaused.of({})) },
  ),
  command(
    'table.resume',
    {},
    {
      access: 'gm-or-all',
      decide(play) {
        if (play.table.paused === null) return refuse('not_paused', 'The game is not paused.');
        play.emit(tableResumed.of({ speaker: play.sender }));
      },
    },
  ),
];

/** The safety pause is stored with no trace of its sender, so its receipt must name no seat. */
export function isAnonymous(command: { type: string }): boolean {
  return command.type === 'table.pauseScene';
}
