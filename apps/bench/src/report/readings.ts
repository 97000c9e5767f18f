import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Contender } from '../load/contender.ts';
import type { Figures, Measure } from '../measures/measure.ts';

interface Reading {
  round: number;
  measure: string;
  server: string;
  figures: Figures;
}

/** Every run of every measure. Each goes to a file at once, so a run that is cut off loses nothing. */
export class Readings {
  readonly #all: Reading[] = [];

  constructor(
    private readonly file: string,
    { resume = false } = {},
  ) {
    mkdirSync(dirname(file), { recursive: true });
    if (!resume || !existsSync(file)) writeFileSync(file, '');
    for (const line of readFileSync(file, 'utf8').split('\n').filter(Boolean)) {
      this.#all.push(JSON.parse(line, (_, value) => (value === 'Infinity' ? Infinity : value)));
    }
  }

  add(round: number, measure: Measure, contender: Contender, figures: Figures): void {
    const reading = { round, measure: measure.id, server: contender.name, figures };
    this.#all.push(reading);
    // JSON has no number for the p99 of a server that fell hopelessly behind.
    const line = JSON.stringify(reading, (_, value) => (value === Infinity ? 'Infinity' : value));
    appendFileSync(this.file, `${line}\n`);
  }

  rounds(): number[] {
    return [...new Set(this.#all.map(({ round }) => round))];
  }

  has(round: number, measure: Measure, contender: Contender): boolean {
    return this.#of(measure, contender, round).length > 0;
  }

  /** A figure's value in each round that has it, or in the one given. */
  values(measure: Measure, contender: Contender, name: string, round?: number): number[] {
    return this.#of(measure, contender, round).flatMap(({ figures }) => figures[name] ?? []);
  }

  #of({ id }: Measure, { name }: Contender, only?: number): Reading[] {
    return this.#all.filter(
      ({ measure, server, round }) =>
        measure === id && server === name && round === (only ?? round),
    );
  }
}
