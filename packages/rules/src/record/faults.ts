/* What no play could have written. */

import { checkInput, diff, isRefusal, LIMITS, text } from '@roundkeeper/protocol';
import type * as z from 'zod';
import { fieldsOf } from '../game/fields.ts';
import type { Board, Game } from '../game/game.ts';
import { isErased, plain } from '../game/passages.ts';
import { parseCommand } from '../session/parse.ts';
import { isTableEvent, type Table, type TableEvent } from '../table/index.ts';
import { schemaOfEvent, TABLE_EVENTS } from '../table/registry.ts';
import { checkPart } from './check-part.ts';

type OpenedVote = Extract<TableEvent, { type: 'vote.opened' }>['vote'];

const passage = text(LIMITS.document);

/** Players may fill the table, unaware of as many hidden characters again. */
const MOST_CHARACTERS = 2 * LIMITS.characters;

/** Only where a passage may stand is its tag taken off, so that one anywhere else is a fault. */
export function asRead<Value>(game: Game, schema: z.ZodType, value: Value): Value {
  return fieldsOf(game).prose.mapTexts(schema, value, (text) => plain(text));
}

/** Why an event from outside cannot be part of this game's log, if it cannot. */
export function checkEvent(game: Game, tagged: { type: string }): string | undefined {
  const event = asRead(game, schemaOfEvent(game, tagged), tagged);
  const definition = TABLE_EVENTS.get(event.type);
  const { data, refusal } = checkPart<object>(schemaOfEvent(game, event), event);
  if (refusal) return refusal.message;

  // The event is stored as it came, so it may not differ from what the schema made of it.
  const [stray] = diff(data, event);
  if (stray) return `${stray.path.join('.')} is not as Roundkeeper writes it`;

  for (const { text } of fieldsOf(game).passages.texts(schemaOfEvent(game, event), event)) {
    const { refusal } = checkInput(passage, text);
    if (refusal) return `a passage ${refusal.message}`;
  }
  if (definition?.fits?.(event, game) === false) return `something is not part of ${game.name}`;
}

export function faultInEvent(game: Game, event: { type: string }, seq: number): string | undefined {
  const fault = checkEvent(game, event);
  if (fault || !isTableEvent(event)) return fault;

  if (event.type === 'vote.opened') return faultInVote(game, plain(event.vote), seq);
  if (event.type === 'rewind.done' && event.to >= seq)
    return 'it returns to a row that comes after it';
  if (event.type === 'words.erased' && !event.names.every(({ was }) => isErased(was))) {
    return 'it holds a name that was taken out';
  }
}

/** A vote that carries runs its command unchecked, with any amount that a ballot may name. */
function faultInVote(game: Game, { command, amount }: OpenedVote, seq: number): string | undefined {
  if ('seq' in command && Number(command.seq) >= seq) return 'it names a row that comes after it';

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
    ['handouts', Object.values(table.pages).filter(({ given }) => given), LIMITS.handouts],
    // Handouts and the GM's notes can be added to a full journal.
    ['pages', table.pages, LIMITS.pages + LIMITS.handouts + 1],
    // The limit is on the pins in one seat's sight.
    ['pins', table.pins, LIMITS.pins * LIMITS.seats],
    ['things on its shelf', table.shelf, LIMITS.shelfItems],
    ['prepared scenes', table.scenes ?? [], LIMITS.scenes],
    ['people', table.people ?? {}, LIMITS.people],
  ];

  for (const [things, held, most] of limited) {
    if (Object.keys(held).length > most) return `a table has at most ${most} ${things}`;
  }
}
