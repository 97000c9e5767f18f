import type { FeedEntry, Id, Refusal } from '@roundkeeper/protocol';
import { hashSeed } from '../dice/index.ts';
import type { Board, Command, Game, Opening } from '../game/game.ts';
import { tagged } from '../game/passages.ts';
import type { Actor } from '../game/play.ts';
import { characterNumbered, stepTaken } from '../table/characters.ts';
import type { Entry, FoundWord, TablePlay } from '../table/define.ts';
import type { Row, Session } from '../table/log.ts';
import { viewerOf } from '../table/moves.ts';
import { TABLE_NAMES } from '../table/names.ts';
import { tableResumed } from '../table/pause.ts';
import { TABLE_COMMANDS } from '../table/registry.ts';
import { rewindDone, rewindExempted } from '../table/rewind.ts';
import { seatAt } from '../table/seats.ts';
import { audienceOf, type Audience, type Table } from '../table/state.ts';
import { CommandDice } from './command-dice.ts';
import { findEntry, keyOfEntry } from './feed.ts';
import type { Request, World } from './request.ts';
import { afterEvent } from './session.ts';
import { wordsOf } from './words.ts';

/** One command being decided: the events so far, and the table and game that they lead to. */
export class Decision implements TablePlay {
  table: Table;
  state: Board;
  actor: Actor;
  readonly dice: CommandDice;
  readonly events: Row['events'] = [];
  /** The session that this command has returned the game to, if any. */
  point: Session | undefined;
  private idsDrawn = 0;
  private passagesWritten = 0;
  private byVote = false;

  constructor(
    readonly game: Game,
    readonly before: Session,
    private readonly request: Request,
    private readonly world: World,
    faces: number[] | undefined,
  ) {
    this.table = before.table;
    this.state = before.game;
    this.actor = request.seat === null ? this.wholeTable() : viewerOf(this.table, request.seat);
    const typed = faces && { faces, secretToo: this.actor.gm };
    this.dice = new CommandDice(this, before.ledger.drawn, world, typed);
  }

  get key(): string {
    return this.request.key;
  }

  get timed(): boolean {
    return this.table.settings.timed;
  }

  get online(): ReadonlySet<Id> {
    return this.world.online;
  }

  get sender(): string {
    const seat = this.byVote ? undefined : seatAt(this.table, this.request.seat);
    return seat?.name ?? TABLE_NAMES.table;
  }

  emit(event: { type: string }): void {
    this.events.push(event);
    if (rewindDone.is(event)) this.point = this.sessionAt(event.to);

    const after = afterEvent(this.game, { table: this.table, game: this.state }, event, this.point);
    this.table = after.table;
    this.state = after.game;
  }

  /** Ids come from the row's key, so they say nothing of how many others there are. */
  newId(): Id {
    const drawn = this.idsDrawn++;
    const source = drawn === 0 ? this.key : hashSeed(`${this.key} ${drawn}`);
    // It starts with a letter, because a record would move an id of digits alone to its front.
    return `k${source
      .slice(0, drawn === 0 ? 7 : 10)
      .toLowerCase()
      .replaceAll('_', '-')}`;
  }

  nextCharacterId(): Id {
    const upTo = this.table.numbered.characters + 1;
    this.emit(characterNumbered.of({ upTo }));
    return `c${upTo}`;
  }

  seed(secret: boolean, index: number): string {
    return this.world.seed(secret, index, this.table.restore?.id);
  }

  passage(text: string): string {
    return text === '' ? text : tagged({ id: `${this.key}.${this.passagesWritten++}`, text });
  }

  entry(id: string): Entry | undefined {
    const row = this.world.past.rowByKey(keyOfEntry(id));
    return row && findEntry(this.game, row, id, this.audience);
  }

  wordsOf(entry: Entry): FoundWord[] {
    return wordsOf(this.game, entry, this.sessionAt(entry.row.seq - 1));
  }

  rowAt(seq: number): Row | undefined {
    return this.world.past.rowAt(seq);
  }

  sessionAt(seq: number): Session {
    const session = this.world.past.sessionAt(seq);
    if (!session) throw new Error(`The session after row ${seq} was not recalled`);
    return session;
  }

  evening(): FeedEntry[] {
    return this.world.past.evening;
  }

  openGame(opening: Opening, creator: Actor): void {
    this.actor = creator;
    this.game.open(this, opening);
  }

  /** Decides a command whose sender has the right to it. */
  carryOut(command: Command): Refusal | undefined {
    const definition = TABLE_COMMANDS.get(command.type);
    if (definition) return definition.decide(this, { ...command });

    const { by } = command;
    const refusal = this.game.decide(this, command);
    if (!refusal && command.type === this.game.arrival && !this.actor.gm) {
      this.emit(rewindExempted.of({ keepsRedo: true }));
    }
    if (refusal || by === undefined || this.state.characters[by]?.hidden) return refusal;

    this.emit(stepTaken.of({ by }));
    if (this.table.paused === 'rewind') this.emit(tableResumed.of({ speaker: null }));
  }

  enact(command: Command): Refusal | undefined {
    if (this.actor.gm) return this.carryOut(command);

    const { actor } = this;
    this.actor = this.wholeTable();
    const refusal = this.carryOut(command);
    this.actor = actor;
    return refusal;
  }

  enactVote(command: Command): Refusal | undefined {
    this.dice.stopAsking();
    this.byVote = !this.actor.gm;
    return this.enact(command);
  }

  dryRun(command: Command): Refusal | undefined {
    const now = { ...this.before, table: this.table, game: this.state };
    const request = { ...this.request, seat: null };
    return new Decision(this.game, now, request, this.world, undefined).carryOut(command);
  }

  private get audience(): Audience {
    return audienceOf(this.table.seats[this.request.seat ?? '']);
  }

  private wholeTable(): Actor {
    return { seat: null, gm: true, tableHasGm: this.table.hasGm };
  }
}
