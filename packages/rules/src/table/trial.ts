import { refuse } from '@roundkeeper/protocol';
import type { Command } from '../game/game.ts';
import { command, event, news, type TablePlay } from './define.ts';

/** The table's own commands that store something which a person has made. */
const AUTHORING = [
  'adventure.load',
  'shelf.put',
  'scene.put',
  'person.put',
  'stage.show',
  'handout.give',
  'notes.write',
  'page.put',
];

const trialWorkedIn = event(
  'trial.workedIn',
  {},
  { table: (table) => void (table.worthKeeping = true) },
);

const tableKept = event(
  'table.kept',
  {},
  {
    table: (table) => void (table.trial = false),
    narrate: () => news('This table is kept, and will not expire.'),
  },
);

export const trialEvents = [trialWorkedIn, tableKept];

export const trialCommands = [
  command(
    'table.keep',
    {},
    {
      access: 'keys',
      decide(play) {
        if (!play.table.trial) {
          return refuse('already_kept', 'This table is kept already.', 'stale');
        }
        play.emit(tableKept.of({}));
      },
    },
  ),
];

/** Marks a trial once its player has put in work of their own, so that they are asked to keep it. */
export function noticeWork(play: TablePlay, { type }: Command): void {
  const { table, game } = play;
  if (!table.trial || table.worthKeeping) return;
  if (AUTHORING.includes(type) || game.authoring?.includes(type)) {
    play.emit(trialWorkedIn.of({}));
  }
}
