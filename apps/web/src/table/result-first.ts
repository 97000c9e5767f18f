import { afterPaint } from '../ui/after-paint.ts';
import type { Moment, Table } from './table.svelte.ts';

/**
 * Gives a result a frame to itself. Most of an update's work is in what follows from the result:
 * the next moves and their odds, the amendments and the feed. A slow phone would hold it up for those.
 */
export class ResultFirst {
  /** Resolves once the whole table shows the newest moment. Undefined while it does. */
  catchingUp: Promise<void> | undefined;

  #newest: Moment | undefined;

  show(table: Table, moment: Moment): void {
    const leads = !document.hidden && bringsResult(table, this.#newest, moment);
    this.#newest = moment;

    if (leads) this.catchingUp ??= this.#catchUp(table);
    if (this.catchingUp) table.showAhead(moment);
    else table.show(moment);
  }

  async #catchUp(table: Table): Promise<void> {
    await afterPaint();
    this.catchingUp = undefined;
    if (this.#newest) table.show(this.#newest);
  }
}

function bringsResult({ screens }: Table, before: Moment | undefined, now: Moment): boolean {
  const { isResult } = screens;
  if (!isResult || !before?.feed || !now.feed || now.revisions !== before.revisions) return false;
  // What was missed on a dead line is no news of this instant, and the recap reads it from the feed.
  if (before.status !== 'live') return false;

  const known = before.feed.at(-1);
  return now.feed.slice(now.feed.findLastIndex((entry) => entry === known) + 1).some(isResult);
}
