import { OURS } from '../contenders/index.ts';
import { manyTables } from '../measures/tables.ts';
import { rounded } from './print.ts';
import type { Readings } from './readings.ts';

const WIDTH = 720;
const LABELS = 230;
const LONGEST_BAR = 410;
const ROW = 34;
const TOP = 52;

/** Capacity as a bar chart in SVG. */
export function chartOf(readings: Readings): string {
  const bars = manyTables.contenders
    .map((contender) => ({ contender, rate: readings.figure(manyTables, contender, 'rate') }))
    .filter(({ rate }) => !Number.isNaN(rate))
    .sort((a, b) => b.rate - a.rate);
  const height = TOP + bars.length * ROW + 8;

  const rows = bars.map(({ contender, rate }, index) => {
    const y = TOP + index * ROW;
    const length = Math.round((LONGEST_BAR * rate) / (bars[0]?.rate ?? rate));
    const fill = OURS.includes(contender) ? '#b07a12' : '#8b93a1';
    return [
      `<text x="${LABELS - 10}" y="${y + 16}" text-anchor="end">${contender.name}</text>`,
      `<rect x="${LABELS}" y="${y}" width="${length}" height="22" rx="3" fill="${fill}"/>`,
      `<text x="${LABELS + length + 8}" y="${y + 16}">${rounded(rate)}</text>`,
    ].join('');
  });

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<text x="16" y="28" font-weight="bold">${manyTables.title}: actions a second with p99 under 100 ms</text>`,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
