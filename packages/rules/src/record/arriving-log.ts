import { LIMITS } from '@roundkeeper/protocol';
import type { Hmac } from '../dice/index.ts';
import type { Game } from '../game/game.ts';
import { blankSession, headOf, narrateRow } from '../session/index.ts';
import type { Row, Session } from '../session/index.ts';
import { advance } from '../session/ledger.ts';
import { evolveGame, evolveTable } from '../session/session.ts';
import { checkPart } from './check-part.ts';
import { Evidence } from './evidence.ts';
import { examine } from './examine.ts';
import { BadExport, exportedRow } from './export-file.ts';
import { excessIn, faultInEvent } from './faults.ts';
import type { Pause } from './read-export.ts';

/** The log of an import. It takes a row only if the session can be loaded and shown with it. */
export class ArrivingLog {
  session: Session;
  private readonly keys = new Set<string>();
  private readonly evidence = new Evidence();

  constructor(private readonly game: Game) {
    this.session = blankSession(game);
  }

  accept(value: unknown): Row {
    const seq = this.session.ledger.seq + 1;
    const { data, refusal } = checkPart(exportedRow, value);
    if (refusal) throw damaged(seq, refusal.message);

    const row = { ...data, fingerprint: '' };
    const fault = this.faultInPlace(row, seq) ?? this.faultInEvents(row);
    if (fault) throw damaged(seq, fault);

    try {
      this.session = this.after(row);
      narrateRow(this.game, row, 'gm');
      narrateRow(this.game, row, 'public');
    } catch (error) {
      if (error instanceof BadExport) throw error;
      throw damaged(seq, 'it cannot follow from the rows before it');
    }
    this.keys.add(row.key);
    this.evidence.take({ section: 'log', value: row.events });
    return row;
  }

  /** Checks the state that the rows so far lead to, which events that are each valid may not. */
  vouch(): void {
    const { table, game: state, ledger } = this.session;
    const { refusal } = checkPart(this.game.schemas.state, state);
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
  async vouchForDice(hmac: Hmac, pause: Pause): Promise<void> {
    const { failures } = await examine(this.evidence, { hmac, pause, complete: 'open' });
    if (failures.length > 0) {
      throw new BadExport('altered_export', `The export has been altered. ${failures[0]}`);
    }
  }

  /** Each event copies what it changes, so the limits hold at every one, or a row could take hours. */
  private after(row: Row): Session {
    let { table, game: state } = this.session;

    for (const event of row.events) {
      table = evolveTable(table, event);
      state = evolveGame(this.game, state, event);

      const excess = excessIn(table, state);
      if (excess) throw impossible(row.seq, excess);
    }
    return { table, game: state, ledger: advance(this.session.ledger, row) };
  }

  private faultInPlace(row: Row, seq: number): string | undefined {
    if (row.seq !== seq) return `row ${row.seq} stands in its place`;
    if (this.keys.has(row.key)) return 'an earlier row has the same key';

    const begins = row.events.some(({ type }) => type === 'session.begun');
    if (begins !== (seq === 1)) return 'a session begins in its first row, and only there';
  }

  private faultInEvents({ events, seq }: Row): string | undefined {
    for (const event of events) {
      const fault = faultInEvent(this.game, event, seq);
      if (fault) return `in ${event.type.slice(0, LIMITS.name)}, ${fault}`;
    }
  }
}

function damaged(seq: number, fault: string): BadExport {
  return new BadExport('damaged_export', `Row ${seq} of the log is damaged: ${fault}.`);
}

function impossible(seq: number, fault: string): BadExport {
  return new BadExport(
    'damaged_export',
    `By row ${seq} the log leads to an impossible game: ${fault}.`,
  );
}
