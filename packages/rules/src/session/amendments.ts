import type { Amending, Game } from '../game/game.ts';
import { isVoided, type Row, type Session } from '../table/log.ts';
import { isTableEvent } from '../table/registry.ts';

/** An event of a row, and those of its facts that still hold. */
interface Report {
  seq: number;
  place: number;
  facts: string[];
}

function amendingOf(game: Game, event: { type: string }): Amending {
  return (isTableEvent(event) ? undefined : game.amending?.(event)) ?? {};
}

/** Whether these events make untrue what an earlier row reported. */
export function takeBackAny(game: Game, events: Row['events']): boolean {
  return events.some((event) => amendingOf(game, event).takesBack?.length);
}

/**
 * Finds the events in a run of rows that amendments have taken back. That is read from the rows
 * that follow them and is stored nowhere, so it holds for a log of any release.
 */
export class Amendments {
  #open: Report[] = [];
  /** The places of the events that were taken back, by row. */
  readonly #takenBack = new Map<number, number[]>();

  /** The rows are in order, and leave out none that everybody saw. */
  constructor(
    private readonly game: Game,
    private readonly now: Session,
    rows: Row[],
  ) {
    for (const row of rows) this.#read(row, true);
  }

  /** Whether a later row could still take back something in the run. */
  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** Takes the next rows after the run. */
  follow(rows: Row[]): void {
    for (const row of rows) this.#read(row, false);
  }

  /** The places, among its events, of those that were taken back. */
  takenBackIn({ seq }: Row): number[] {
    return this.#takenBack.get(seq) ?? [];
  }

  #read({ seq, seenBy, events }: Row, isInRun: boolean): void {
    // A secret row must make no difference to what others read.
    if (seenBy !== 'all' || isVoided(this.now.ledger.timeline, seq)) return;

    for (const [place, event] of events.entries()) {
      const { closes, takesBack, reports } = amendingOf(this.game, event);
      if (closes) this.#open = [];
      if (takesBack) this.#takeBack(takesBack);
      if (isInRun && reports?.length) this.#open.push({ seq, place, facts: reports });
    }
  }

  #takeBack(untrue: string[]): void {
    for (const report of this.#open) {
      const { seq, place } = report;
      report.facts = report.facts.filter((fact) => !untrue.includes(fact));
      if (report.facts.length > 0) continue;
      this.#takenBack.set(seq, [...(this.#takenBack.get(seq) ?? []), place]);
    }
    this.#open = this.#open.filter(({ facts }) => facts.length > 0);
  }
}
