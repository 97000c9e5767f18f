import { middleOf, type Tables } from '@roundkeeper/rules/games/ld50';
import { useLd50 } from '../table.ts';

/** A choice from the Oracle's table, which falls back on the middle if the table is rewritten. */
export class Likelihood {
  readonly #table = useLd50();
  #chosen = $state<string>();

  get rows(): Tables['likelihoods'] {
    return this.#table.view.tables.likelihoods;
  }

  get row(): Tables['likelihoods'][number] {
    return this.rows.find(({ name }) => name === this.#chosen) ?? middleOf(this.rows);
  }

  choose(name: string): void {
    this.#chosen = name;
  }
}
