import {
  id,
  name,
  refuse,
  type EntryWord,
  type FeedEntry,
  type Id,
  type Refusal,
} from '@roundkeeper/protocol';
import * as z from 'zod';
import { ofGame } from '../game/fields.ts';
import type { Board, Command, Game, Narration, Opening, Ruling } from '../game/game.ts';
import type { Actor, Play } from '../game/play.ts';
import type { Row, Session, Timeline } from './log.ts';
import type { SeenBy, Table } from './state.ts';

/** An event that its definition has built, and so has checked the fields of. */
export type BuiltEvent = { type: string } & z.$brand<'BuiltEvent'>;

export type TableAndGame = Omit<Session, 'ledger'>;

/** A feed entry, with the row and the event that it tells of. Its passages are still tagged. */
export interface Entry {
  row: Row;
  event: { type: string };
  narration: Narration;
  /** A row that everybody saw may hold an entry that they did not. */
  seenBy: SeenBy;
}

/** A word of an entry. A passage has its id, which stays on the server. */
export type FoundWord = EntryWord & { id?: string };

/** What a table command has to work with, beyond what a game's has. */
export interface TablePlay extends Play<Board, BuiltEvent> {
  readonly game: Game;
  readonly table: Table;
  /** The session before this command. */
  readonly before: Session;
  /** The key of the row being made. */
  readonly key: string;
  /** The sender's name, for the feed. */
  readonly sender: string;
  seed(secret: boolean, index: number): string;
  /** These four read only what the command `recalls`. An entry is one that the sender may see. */
  entry(id: string): Entry | undefined;
  wordsOf(entry: Entry): FoundWord[];
  rowAt(seq: number): Row | undefined;
  sessionAt(seq: number): Session;
  /** The public milestones and pinned lines since the last evening ended, oldest first. */
  evening(): FeedEntry[];
  openGame(opening: Opening, creator: Actor): void;
  /** Decides another command with the whole table's authority. */
  enact(command: Command): Refusal | undefined;
  /** As `enact`, for what others asked. The table rolls its dice, which are not the voter's. */
  enactVote(command: Command): Refusal | undefined;
  /** What `enact` would answer, without the effect. */
  dryRun(command: Command): Refusal | undefined;
}

/** Who may send a command. `gm-or-all` opens to every seat where there is no GM. */
export type Access = 'seat' | 'keys' | 'gm' | 'gm-or-all';

export interface CommandDefinition<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  access: Access;
  /** Only the server builds it: it is never accepted from the wire. */
  internal?: true;
  /** Whether it puts the sender's own words before the table, even as a question for a vote. */
  speaks?(command: z.output<Schema>): boolean;
  /** The row that it is about, by an entry's id or its place, so that it can be fetched first. */
  recalls?(command: z.output<Schema>, timeline: Timeline): string | number | undefined;
  /** Whether it calls `play.evening`. */
  readsEvening?(command: z.output<Schema>): boolean;
  /** If given, the command takes the GM's word or a vote. */
  ruling?(play: TablePlay, command: z.output<Schema>): Ruling;
  decide(play: TablePlay, command: z.output<Schema>): Refusal | undefined;
}

export interface EventDefinition<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  /** Checks the parts of an imported event whose shape is the game's to say. */
  fits?(event: z.output<Schema>, game: Game): boolean;
  table?(draft: Table, event: z.output<Schema>): void;
  board?(draft: Board, event: z.output<Schema>): void;
  /** It is a move, as a game's own events are: an undo takes it back. */
  undoable?: true;
  /** For a change that is no edit of a draft. `point` is the session that an undo returns to. */
  replace?(
    now: TableAndGame,
    event: z.output<Schema>,
    context: { game: Game; point: Session | undefined },
  ): TableAndGame;
  narrate?(event: z.output<Schema>): Narration | undefined;
  /** Who gets the narration. Everybody, unless given. */
  seenBy?(event: z.output<Schema>): SeenBy;
  /** The event abridged, if spectators are told less of it than seats are. */
  forSpectators?(event: z.output<Schema>): z.output<Schema> | undefined;
}

type Typed<Type extends string, Shape> = z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape>;

/** An event's definition, which also builds and recognises it. */
interface EventType<Type extends string, Shape extends z.ZodRawShape> extends EventDefinition<
  Typed<Type, Shape>
> {
  type: Type;
  of(fields: z.output<z.ZodObject<Shape>>): BuiltEvent;
  is(event: { type: string }): event is { type: Type } & z.output<z.ZodObject<Shape>>;
}

/** A stray field is refused: a misspelt `secret` or `to`, if dropped, would make a thing public. */
export function command<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  fields: Shape,
  definition: Omit<CommandDefinition<Typed<Type, Shape>>, 'schema'>,
): CommandDefinition<Typed<Type, Shape>> & { type: Type } {
  return { type, schema: z.strictObject({ type: z.literal(type), ...fields }), ...definition };
}

export function event<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  fields: Shape,
  definition: Omit<EventDefinition<Typed<Type, Shape>>, 'schema'>,
): EventType<Type, Shape> {
  return {
    type,
    schema: z.object({ type: z.literal(type), ...fields }),
    ...definition,
    of(values) {
      const built: { type: string } = { type, ...values };
      return built as BuiltEvent;
    },
    is: (other): other is { type: Type } & z.output<z.ZodObject<Shape>> => other.type === type,
  };
}

/** A seat as it was called when something happened to it. */
export const namedSeat = { seat: id, name };

/** A whole game state. `fits` checks it against the game's own schema. */
export const board = ofGame('state', z.custom<Board>());

export const NO_SUCH_ENTRY = refuse(
  'no_such_entry',
  'There is no such entry in the feed.',
  'not_found',
);

export function news(text: string): Narration {
  return { kind: 'table', text };
}

/** The sender alone, besides the GM. */
export function onlySender({ actor }: TablePlay): Id[] {
  return actor.gm || actor.seat === null ? [] : [actor.seat];
}
