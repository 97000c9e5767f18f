import type { Id } from '@roundkeeper/protocol';
import type { Awaited, Game } from '../game/game.ts';
import { chatWhispered } from './chat.ts';
import type { Table } from './state.ts';
import type { SessionView, TableView } from './view.ts';

/** Something that the table wants of some seats. A ruling is a request to the GM. */
export interface Call {
  /** The same for as long as it lasts. */
  id: string;
  kind: Awaited['kind'] | 'vote' | 'ruling';
  seats: Id[];
  character?: Id;
}

/** The most pressing first. Give it the public view, so that no secret changes who is called. */
export function callsOf(game: Pick<Game, 'awaited'>, view: SessionView): Call[] {
  const { table } = view;
  const mayMove = table.paused === null || table.paused === 'rewind';
  const awaited = mayMove ? (game.awaited?.(view.game) ?? []) : [];

  const moves = awaited.flatMap((wanted): Call[] => {
    const character = view.game.characters[wanted.character];
    if (!character || character.automatic) return [];
    return [{ ...wanted, seats: character.owner === null ? rulers(table) : [character.owner] }];
  });

  const open = Object.values(table.votes).filter(({ carried }) => carried === undefined);
  const votes = open.map(({ id, voters, ballots }): Call => ({
    id,
    kind: table.hasGm ? 'ruling' : 'vote',
    seats: voters.filter((seat) => ballots[seat] === undefined),
  }));
  return [...moves, ...votes];
}

/** The seats that these events whisper to. The GM reads what players whisper to each other, uncalled. */
export function whisperedTo(table: Table, events: { type: string }[]): Id[] {
  return events
    .filter(chatWhispered.is)
    .flatMap(({ gm, from, seat }) => (gm || from ? [seat] : rulers(table)));
}

/** The GMs, or everybody where there is none. */
function rulers({ seats, hasGm }: Pick<TableView, 'seats' | 'hasGm'>): Id[] {
  return Object.values(seats)
    .filter(({ gm }) => gm || !hasGm)
    .map(({ id }) => id);
}
