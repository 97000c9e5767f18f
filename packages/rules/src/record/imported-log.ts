import { LIMITS } from '@roundkeeper/protocol';
import type { Hmac } from '../dice/index.ts';
import type { Game } from '../game/game.ts';
import { blankSession, headOf } from '../session/index.ts';
import type { Row, Session } from '../session/index.ts';
import { narrate } from '../session/feed.ts';
import { advance } from '../session/ledger.ts';
import { afterEvent } from '../session/session.ts';
import type { TableAndGame } from '../table/define.ts';
import { rewindDone } from '../table/rewind.ts';
import { checkPart, compiled } from './check-part.ts';
import { Evidence } from './evidence.ts';
import { verifyRolls } from './verify-rolls.ts';
import { BadExport, exportedRow, type ExportedRow } from './export-file.ts';
import { asRead, excessIn, faultInEvent, withoutDocuments } from './faults.ts';
import type { Pause } from './read-export.ts';

/** The log of an import. It takes a row only if the session can be loaded and shown with it. */
export class ImportedLog {
  session: Session;
  private readonly keys = new Set<string>();
  private readonly rowSchema = compiled(exportedRow);
  private readonly evidence = new Evidence();

  constructor(private readonly game: Game) {
    this.session = blankSession(game);
  }

  /** Checks the shape and the place of the next row. */
  parse(value: unknown): ExportedRow {
    const seq = this.session.ledger.seq + 1;
    const { data, refusal } = checkPart(this.rowSchema, value);
    if (refusal) throw damagedRow(seq, refusal.message);

    const fault = this.faultInPlace(data, seq);
    if (fault) throw damagedRow(seq, fault);
    return data;
  }

  /** Takes that row in today's format, with its content. */
  checkEvents({ events, seq }: Row): void {
    for (const event of events) {
      const fault = faultInEvent(this.game, event, seq);
      if (fault) throw damagedRow(seq, `in ${event.type.slice(0, LIMITS.name)}, ${fault}`);
    }
    if (events.filter(rewindDone.is).length > 1) throw damagedRow(seq, 'it holds two undos');
  }

  /** Gives the session after the row. For an undo, `point` is the one that it returns to. */
  accept(row: Row, point: Session | undefined): Session {
    try {
      this.session = this.after(row, point);
      for (const event of row.events) {
        narrate(this.game, event, 'gm');
        narrate(this.game, event, 'public');
      }
    } catch (error) {
      if (error instanceof BadExport) throw error;
      throw damagedRow(row.seq, 'it cannot follow from the rows before it');
    }
    // What an undo keeps has no schema of its own.
    if (row.events.some((event) => rewindDone.is(event) && Object.keys(event.kept).length > 0)) {
      this.checkState();
    }
    this.keys.add(row.key);

    // A document holds no dice, and may be referred to thousands of times.
    const value = row.events.map((event) => withoutDocuments(this.game, event));
    this.evidence.take({ section: 'log', value });
    return this.session;
  }

  /** Checks the state that the rows so far lead to, which events that are each valid may not. */
  checkState(): void {
    const { table, game: state, ledger } = this.session;
    const schema = this.game.schemas.state;
    const { refusal } = checkPart(schema, asRead(this.game, schema, state));
    if (refusal) throw impossible(ledger.seq, refusal.message);

    const seats = Object.values(table.seats);
    if (seats.filter(({ host }) => host).length !== 1) {
      throw impossible(ledger.seq, 'a table has one host');
    }

    try {
      headOf(this.game, this.session);
    } catch {
      throw impossible(ledger.seq, 'it cannot be shown');
    }
  }

  /** Checks that no roll contradicts its seed, and that no open one is missing. */
  async checkDice(hmac: Hmac, pause: Pause): Promise<void> {
    const { failures } = await verifyRolls(this.evidence, { hmac, pause, complete: 'open' });
    if (failures.length > 0) {
      throw new BadExport('altered_export', `The export has been altered. ${failures[0]}`);
    }
  }

  /** Each event copies what it changes, so the limits hold at every one, or a row could take hours. */
  private after(row: Row, point: Session | undefined): Session {
    let now: TableAndGame = this.session;

    for (const event of row.events) {
      const before = now;
      now = afterEvent(this.game, before, event, point);
      const excess = excessIn(now, before);
      if (excess) throw impossible(row.seq, excess);
    }
    return { table: now.table, game: now.game, ledger: advance(this.session.ledger, row, point) };
  }

  private faultInPlace(row: ExportedRow, seq: number): string | undefined {
    if (row.seq !== seq) return `row ${row.seq} stands in its place`;
    if (this.keys.has(row.key)) return 'an earlier row has the same key';

    const begins = row.events.some(({ type }) => type === 'session.begun');
    if (begins !== (seq === 1)) return 'a session begins in its first row, and only there';
  }
}

export function damagedRow(seq: number, fault: string): BadExport {
  return new BadExport('damaged_export', `Row ${seq} of the log is damaged: ${fault}.`);
}

function impossible(seq: number, fault: string): BadExport {
  return new BadExport(
    'damaged_export',
    `By row ${seq} the log leads to an impossible game: ${fault}.`,
  );
}
