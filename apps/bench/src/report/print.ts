import { cpus } from 'node:os';
import type { Contender } from '../load/contender.ts';
import { median } from '../load/times.ts';
import type { Measure } from '../measures/measure.ts';
import { judge, type Goal } from './goals.ts';
import type { Readings } from './readings.ts';

/** Above this share of its core, the driver and not the server may be what limits a figure. */
const DRIVER_IS_LIMIT = 90;

export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A Markdown table, so that a result can go into the docs as it is. */
export function printTable(title: string, [headings = [], ...rows]: string[][]): void {
  const widths = headings.map((_, column) =>
    Math.max(...[headings, ...rows].map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;

  const rule = widths.map((width) => '-'.repeat(width));
  console.log(['', `### ${title}`, '', ...[headings, rule, ...rows].map(line)].join('\n'));
}

export function printMachine(): void {
  const cores = cpus();
  console.log(
    `Node ${process.version}, ${cores.length} cores, ${cores[0]?.model} (${process.arch})`,
  );
}

/** A median, and the range of the rounds if they differ. */
function withRange(value: number, rounds: number[]): string {
  const [least, most] = [Math.min(...rounds), Math.max(...rounds)].map(rounded);
  return rounded(value) + (least === most ? '' : ` (${least}–${most})`);
}

/** Measures of one title share a table: a row for each figure that was taken, a column for each server. */
export function printMeasures(measures: Measure[], readings: Readings): void {
  for (const title of new Set(measures.map(({ title }) => title))) {
    const alike = measures.filter((measure) => measure.title === title);
    const figures = alike.flatMap((measure) =>
      Object.entries(measure.columns).map(([name, heading]) => ({
        heading,
        cell: (server: Contender) => cellOf(name, readings.values(measure, server, name)),
      })),
    );

    const everybody = new Set(alike.flatMap(({ contenders }) => contenders));
    const servers = [...everybody].filter((server) => figures.some(({ cell }) => cell(server)));
    const rows = figures
      .filter(({ cell }) => servers.some(cell))
      .map(({ heading, cell }) => [heading, ...servers.map(cell)]);
    if (rows.length > 0) printTable(title, [['', ...servers.map(({ name }) => name)], ...rows]);
  }
}

function cellOf(figure: string, values: number[]): string {
  if (values.length === 0) return '';
  const isLimit = figure.endsWith('driver') && median(values) > DRIVER_IS_LIMIT;
  return withRange(median(values), values) + (isLimit ? ', the limit' : '');
}

export function printGoals(goals: Goal[], readings: Readings): void {
  const rows = goals.flatMap((goal) => {
    const { value, rounds, isMet } = judge(goal, readings);
    if (Number.isNaN(value)) return [];

    const { number, title, bound, orMs } = goal;
    const limit = 'atLeast' in bound ? `≥ ${bound.atLeast}` : `≤ ${bound.atMost}`;
    const wanted = orMs ? `${limit}, or ${orMs} ms` : limit;
    return [
      [String(number), title, withRange(value, rounds), wanted, isMet ? 'met' : '**missed**'],
    ];
  });
  if (rows.length > 0) printTable('Goals', [['#', 'Measure', 'Result', 'Goal', ''], ...rows]);
}
