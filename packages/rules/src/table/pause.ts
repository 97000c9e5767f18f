import { name, refuse } from '@roundkeeper/protocol';
import { command, event, news } from './define.ts';

export const pauseEvents = [
  event(
    'table.paused',
    { speaker: name },
    {
      table: (table) => void (table.paused = 'break'),
      narrate: ({ speaker }) => news(`${speaker} paused the game.`),
    },
  ),
  event(
    'table.scenePaused',
    {},
    {
      table: (table) => void (table.paused = 'safety'),
      narrate: () => news('Somebody asked to pause the scene. Check in before you go on.'),
    },
  ),
  event(
    'table.resumed',
    { speaker: name.nullable() },
    {
      table: (table) => void (table.paused = null),
      narrate: ({ speaker }) => (speaker === null ? undefined : news(`${speaker} resumed play.`)),
    },
  ),
];

export const pauseCommands = [
  command(
    'table.pause',
    {},
    {
      access: 'gm-or-all',
      decide(play) {
        const { paused } = play.table;
        if (paused !== null && paused !== 'rewind') return refuse('The game is paused already.');
        play.emit({ type: 'table.paused', speaker: play.sender });
      },
    },
  ),
  command(
    'table.pauseScene',
    {},
    { access: 'seat', decide: (play) => void play.emit({ type: 'table.scenePaused' }) },
  ),
  command(
    'table.resume',
    {},
    {
      access: 'gm-or-all',
      decide(play) {
        if (play.table.paused === null) return refuse('The game is not paused.');
        play.emit({ type: 'table.resumed', speaker: play.sender });
      },
    },
  ),
];

/** The safety pause is stored with no trace of its sender, so its receipt must name no seat. */
export function isAnonymous(command: { type: string }): boolean {
  return command.type === 'table.pauseScene';
}
