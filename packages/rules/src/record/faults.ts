/* What no play could have written. */

import { checkInput, diff, isRefusal, LIMITS, text } from '@roundkeeper/protocol';
import * as z from 'zod';
import { fieldsOf } from '../game/fields.ts';
import type { Game } from '../game/game.ts';
import { memoize } from '../game/memoize.ts';
import { isErased, plain } from '../game/passages.ts';
import { parseCommand } from '../session/parse.ts';
import type { TableAndGame } from '../table/define.ts';
import { isTableEvent, type TableEvent } from '../table/index.ts';
import { schemaOfEvent, TABLE_EVENTS } from '../table/registry.ts';
import { checkPart, compiled } from './check-part.ts';

type OpenedVote = Extract<TableEvent, { type: 'vote.opened' }>['vote'];

const passage = text(LIMITS.document);

/** Players may fill the table, unaware of as many hidden characters again. */
const MOST_CHARACTERS = 2 * LIMITS.characters;

/** Only where a passage may stand is its tag taken off, so that one anywhere else is a fault. */
export function asRead<Value>(game: Game, schema: z.ZodType, value: Value): Value {
  return fieldsOf(game).prose.mapTexts(schema, value, (text) => plain(text));
}

const compiledOnce = memoize((schema: z.ZodType<object>) => compiled(schema));

/** The event with null for each document, which is the same object if it holds none. */
export function withoutDocuments<Event extends { type: string }>(game: Game, event: Event): Event {
  return fieldsOf(game).documents.map(schemaOfEvent(game, event), event, () => null);
}

/** Compiled code would go through a document again each time that an event refers to it. */
function quickestSchemaOf(game: Game, event: { type: string }): z.ZodType<object> {
  const schema = schemaOfEvent(game, event);
  if (withoutDocuments(game, event) !== event) return schema;
  return compiledOnce(kindsIn(schema).get(event.type) ?? schema);
}

/** Each kind of event is compiled as it is met, since all at once would hold other tables up. */
const kindsIn = memoize((schema: z.ZodType<object>) => {
  const kinds = new Map<unknown, z.ZodType<object>>();
  for (const option of schema instanceof z.ZodDiscriminatedUnion ? schema.options : []) {
    if (!(option instanceof z.ZodObject)) continue;
    for (const type of option._zod.propValues?.type ?? []) kinds.set(type, option);
  }
  return kinds;
});

/** Why an event from outside cannot be part of this game's log, if it cannot. */
export function checkEvent(game: Game, tagged: { type: string }): string | undefined {
  const schema = schemaOfEvent(game, tagged);
  const event = asRead(game, schema, tagged);
  const definition = TABLE_EVENTS.get(event.type);
  const { data, refusal } = checkPart(quickestSchemaOf(game, event), event);
  if (refusal) return refusal.message;

  // The event is stored as it came, so it may not differ from what the schema made of it.
  const [stray] = diff(data, event);
  if (stray) return `${stray.path.join('.')} is not as Roundkeeper writes it`;

  for (const { text } of fieldsOf(game).passages.texts(schema, event)) {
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

/** The limit that a session has passed with an event, if any. */
export function excessIn({ table, game }: TableAndGame, before: TableAndGame): string | undefined {
  if (Object.keys(game.characters).length > MOST_CHARACTERS) {
    return `a table has at most ${MOST_CHARACTERS} characters`;
  }
  if (table === before.table) return undefined;

  const limited: [things: string, held: object, most: number][] = [
    ['seats', table.seats, LIMITS.seats],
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
