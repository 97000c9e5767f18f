/* What no play could have written. */

import { diff, isRefusal, LIMITS } from '@roundkeeper/protocol';
import type { Board, Game } from '../game/game.ts';
import { parseCommand } from '../session/parse.ts';
import { isTableEvent, type Table, type TableEvent } from '../table/index.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import { checkPart } from './check-part.ts';

type OpenedVote = Extract<TableEvent, { type: 'vote.opened' }>['vote'];

/** Players may fill the table, unaware of as many hidden characters again. */
const MOST_CHARACTERS = 2 * LIMITS.characters;

/** Why an event from outside cannot be part of this game's log, if it cannot. */
export function checkEvent(game: Game, event: { type: string }): string | undefined {
  const definition = TABLE_EVENTS.get(event.type);
  const { data, refusal } = checkPart<object>(definition?.schema ?? game.schemas.event, event);
  if (refusal) return refusal.message;

  // The event is stored as it came, so it may not differ from what the schema made of it.
  const [stray] = diff(data, event);
  if (stray) return `${stray.path.join('.')} is not as Roundkeeper writes it`;

  if (definition?.fits?.(event, game) === false) return `something is not part of ${game.name}`;
}

export function faultInEvent(game: Game, event: { type: string }, seq: number): string | undefined {
  const fault = checkEvent(game, event);
  if (fault || !isTableEvent(event)) return fault;

  if (event.type === 'vote.opened') return faultInVote(game, event.vote);
  if (event.type !== 'rewind.done') return undefined;

  const { last, lastPublic, voided, redo } = event.timeline;
  const named = [last ?? 0, lastPublic ?? 0, ...voided.flat(), ...redo];
  if (named.some((other) => other >= seq)) return 'it takes back rows that come after it';
}

/** A vote that carries runs its command unchecked, with any amount that a ballot may name. */
function faultInVote(game: Game, { command, amount }: OpenedVote): string | undefined {
  const outcomes = amount
    ? [amount.min, amount.max].map((chosen) => ({ ...command, [amount.field]: chosen }))
    : [];

  for (const outcome of [command, ...outcomes]) {
    const parsed = parseCommand(game, outcome, outcome.type === 'rewind.restore');
    if (isRefusal(parsed)) return 'the vote is on a command that nobody could have sent';
  }
}

/** The limit that a session is past, if any. */
export function excessIn(table: Table, { characters }: Board): string | undefined {
  const limited: [things: string, held: object, most: number][] = [
    ['seats', table.seats, LIMITS.seats],
    ['characters', characters, MOST_CHARACTERS],
    ['open votes', table.votes, LIMITS.openVotes],
    ['handouts', table.handouts, LIMITS.handouts],
    ['things on its shelf', table.shelf, LIMITS.shelfItems],
  ];

  for (const [things, held, most] of limited) {
    if (Object.keys(held).length > most) return `a table has at most ${most} ${things}`;
  }
}
