import { cpus } from 'node:os';
import type { Measure } from '../measures/measure.ts';
import { isMet, type Goal } from './goals.ts';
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

export function printMeasure(measure: Measure, readings: Readings): void {
  const figures = Object.keys(measure.columns);
  const rows = measure.contenders
    .filter((contender) => readings.runs(measure, contender).length > 0)
    .map((contender) => [
      contender.name,
      ...figures.map((name) => {
        const value = readings.figure(measure, contender, name);
        const isLimit = name === 'driver' && value > DRIVER_IS_LIMIT;
        return rounded(value) + (isLimit ? ', the limit' : '');
      }),
    ]);
  printTable(measure.title, [['Server', ...Object.values(measure.columns)], ...rows]);
}

export function printGoals(goals: Goal[], readings: Readings): void {
  const rows = goals.map((goal) => {
    const { bound } = goal;
    const value = goal.value(readings);
    const wanted = 'atLeast' in bound ? `≥ ${bound.atLeast}` : `≤ ${bound.atMost}`;
    const verdict = isMet(goal, value) ? 'met' : 'MISSED';
    return [String(goal.number), goal.title, rounded(value), wanted, verdict];
  });
  printTable('Goals', [['#', 'Measure', 'Result', 'Goal', 'Verdict'], ...rows]);
}
