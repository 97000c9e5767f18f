import { colyseusDurable } from '../contenders/index.ts';
import { DISKS, FLUSH_MS } from '../load/disk.ts';
import { median } from '../load/times.ts';
import { tables } from '../measures/tables.ts';
import { rounded } from './print.ts';
import type { Readings } from './readings.ts';

const WIDTH = 720;
const LABELS = 270;
const LONGEST_BAR = 380;
const ROW = 30;

const HEADINGS = {
  fast: 'Actions a second with p99 under 100 ms, on the fast disk',
  slow: `With ${FLUSH_MS} ms added to each flush`,
};

/** Capacity on each disk, as a bar chart in SVG. A line across a bar's end is the range of the rounds. */
export function chartOf(readings: Readings): string {
  const groups = DISKS.map((disk) => ({
    heading: HEADINGS[disk],
    bars: tables.contenders
      .map((contender) => ({
        contender,
        rates: readings.values(tables, contender, `${disk}.rate`),
      }))
      .filter(({ rates }) => rates.length > 0)
      .sort((a, b) => median(b.rates) - median(a.rates)),
  }));
  const highest = Math.max(...groups.flatMap(({ bars }) => bars.flatMap(({ rates }) => rates)));
  const xOf = (rate: number): number => LABELS + Math.round((LONGEST_BAR * rate) / highest);

  const shapes: string[] = [];
  let y = 0;
  for (const { heading, bars } of groups) {
    y += ROW + 6;
    shapes.push(`<text x="16" y="${y}" font-weight="bold">${heading}</text>`);

    for (const { contender, rates } of bars) {
      y += ROW;
      const isPeer = contender === colyseusDurable;
      const label = isPeer ? contender.name : `Roundkeeper: ${contender.name}`;
      const fill = isPeer ? '#8b93a1' : '#d49a2a';
      const [least, most] = [xOf(Math.min(...rates)), xOf(Math.max(...rates))];
      shapes.push(
        `<text x="${LABELS - 10}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect x="${LABELS}" y="${y - 16}" width="${xOf(median(rates)) - LABELS}" height="22" rx="3" fill="${fill}"/>`,
        `<path d="M${least} ${y - 5}H${most}" stroke="#222" stroke-width="2"/>`,
        `<text x="${most + 8}" y="${y}">${rounded(median(rates))}</text>`,
      );
    }
  }

  const height = y + ROW;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="14">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
