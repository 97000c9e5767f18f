import type { Layout } from './header.ts';
import { readInteger } from './spelling.ts';

const LABEL = /^(grand |sub[ -]?)?(totals?|sum|average|avg|mean)( ?\(.*\))?[:.]?$/i;
const FEWEST_SUMS = 3;

/** The sum of each column of numbers, over some rows. */
interface Sums {
  rows: number;
  figures: number[];
}

/** Tells rows of totals from foes, as a file is read from the top. */
export class Totals {
  readonly #numbered: number[];
  readonly #whole: Sums = { rows: 0, figures: [] };
  /** Since the last subtotal. */
  #part: Sums = { rows: 0, figures: [] };

  constructor(private readonly layout: Layout) {
    this.#numbered = [...layout.keys()].filter((at) => layout[at]?.kind === 'integer');
  }

  /**
   * How many things say that a row is no foe: its label, and its figures. One alone proves nothing,
   * since a foe can be called Sum, or be exactly as strong as two others.
   */
  signsIn(row: string[]): number {
    const isLabelled = row.some(
      (cell, at) => (at === 0 || this.layout[at]?.key === 'name') && LABEL.test(cell),
    );
    const filled = this.#numbered.filter((at) => row[at]);
    const isSumOf = ({ rows, figures }: Sums) =>
      rows > 1 && filled.every((at) => readInteger(row[at] ?? '') === figures[at]);
    const addsUp = filled.length >= FEWEST_SUMS && [this.#whole, this.#part].some(isSumOf);
    return Number(isLabelled) + Number(addsUp);
  }

  count(foe: string[]): void {
    for (const sums of [this.#whole, this.#part]) {
      sums.rows += 1;
      for (const at of this.#numbered) {
        sums.figures[at] = (sums.figures[at] ?? 0) + (readInteger(foe[at] ?? '') ?? 0);
      }
    }
  }

  beginPart(): void {
    this.#part = { rows: 0, figures: [] };
  }
}
