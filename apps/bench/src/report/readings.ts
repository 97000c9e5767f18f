import type { Contender } from '../load/contender.ts';
import { median } from '../load/times.ts';
import type { Figures, Measure } from '../measures/measure.ts';

/** Every run of every measure. A figure is the median of its runs. */
export class Readings {
  readonly #runs = new Map<string, Figures[]>();

  add(measure: Measure, contender: Contender, figures: Figures): void {
    this.#runs.set(keyOf(measure, contender), [...this.runs(measure, contender), figures]);
  }

  runs(measure: Measure, contender: Contender): Figures[] {
    return this.#runs.get(keyOf(measure, contender)) ?? [];
  }

  /** NaN if it was not measured. */
  figure(measure: Measure, contender: Contender, name: string): number {
    return median(this.runs(measure, contender).map((figures) => figures[name] ?? NaN));
  }
}

function keyOf(measure: Measure, contender: Contender): string {
  return `${measure.id} ${contender.name}`;
}
