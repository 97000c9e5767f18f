import { LIMITS, refuseInput } from '@roundkeeper/protocol';
import type { Hmac } from '../dice/index.ts';
import type { Game } from '../game/game.ts';
import { blankSession, checkEvent, fold, headOf, narrateRow } from '../session/index.ts';
import type { Row, Session } from '../session/index.ts';
import { isTableEvent } from '../table/index.ts';
import { Evidence } from './evidence.ts';
import { examine } from './examine.ts';
import { BadExport, exportedRow } from './export-file.ts';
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
    const { data, error } = exportedRow.safeParse(value);
    if (error) throw damaged(seq, refuseInput(error).message);

    const row = { ...data, fingerprint: '' };
    const fault = this.faultInPlace(row, seq) ?? this.faultInEvents(row);
    if (fault) throw damaged(seq, fault);

    try {
      this.session = fold(this.game, this.session, [row]);
      narrateRow(this.game, row, 'gm');
      narrateRow(this.game, row, 'public');
    } catch {
      throw damaged(seq, 'it cannot follow from the rows before it');
    }
    this.keys.add(row.key);
    this.evidence.take({ section: 'log', value: row.events });
    return row;
  }

  /** Checks the state that the rows so far lead to, which events that are each valid may not. */
  vouch(): void {
    const { table, game: state, ledger } = this.session;
    const { error } = this.game.schemas.state.safeParse(state);
    if (error) throw impossible(ledger.seq, refuseInput(error).message);

    const seats = Object.values(table.seats);
    if (seats.filter(({ host }) => host).length !== 1) {
      throw impossible(ledger.seq, 'a table has one host');
    }
    if (seats.length > LIMITS.seats) {
      throw impossible(ledger.seq, `a table has at most ${LIMITS.seats} seats`);
    }

    try {
      headOf(this.game, this.session);
    } catch {
      throw impossible(ledger.seq, 'it cannot be shown');
    }
  }

  /** Checks that no roll contradicts its seed. */
  async vouchForDice(hmac: Hmac, pause: Pause): Promise<void> {
    const { failures } = await examine(this.evidence, { hmac, pause, complete: 'none' });
    if (failures.length > 0) throw new BadExport(`The export has been altered. ${failures[0]}`);
  }

  private faultInPlace(row: Row, seq: number): string | undefined {
    if (row.seq !== seq) return `row ${row.seq} stands in its place`;
    if (this.keys.has(row.key)) return 'an earlier row has the same key';

    const begins = row.events.some(({ type }) => type === 'session.begun');
    if (begins !== (seq === 1)) return 'a session begins in its first row, and only there';
  }

  private faultInEvents({ events, seq }: Row): string | undefined {
    for (const event of events) {
      const refusal = checkEvent(this.game, event);
      if (refusal) return `in ${event.type.slice(0, LIMITS.name)}, ${refusal.message}`;

      if (isTableEvent(event) && event.type === 'rewind.done') {
        const { last, lastPublic, voided, redo } = event.timeline;
        const named = [last ?? 0, lastPublic ?? 0, ...voided.flat(), ...redo];
        if (named.some((other) => other >= seq)) return 'it takes back rows that come after it';
      }
    }
  }
}

function damaged(seq: number, fault: string): BadExport {
  return new BadExport(`Row ${seq} of the log is damaged: ${fault}.`);
}

function impossible(seq: number, fault: string): BadExport {
  return new BadExport(`By row ${seq} the log leads to an impossible game: ${fault}.`);
}
