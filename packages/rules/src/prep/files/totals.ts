import type { Layout } from './header.ts';
import { readInteger } from './spelling.ts';

const LABEL = /^(grand |sub[ -]?)?(totals?|sum|average|avg|mean)( ?\(.*\))?[:.]?$/i;
const FEWEST_SUMS = 3;

/**
 * How many things say that a row is no foe but a row of totals: its label, and its figures. One
 * alone proves nothing, since a foe can be called Sum, or be exactly as strong as two others.
 */
export function signsOfTotals(row: string[], above: string[][], layout: Layout): number {
  const isLabelled = row.some(
    (cell, at) => (at === 0 || layout[at]?.key === 'name') && LABEL.test(cell),
  );
  return Number(isLabelled) + Number(addsUp(row, above, layout));
}

function addsUp(row: string[], above: string[][], layout: Layout): boolean {
  const figured = [...layout.keys()].filter((at) => layout[at]?.kind === 'integer' && row[at]);
  if (above.length < 2 || figured.length < FEWEST_SUMS) return false;

  const sumOf = (at: number) =>
    above.reduce((sum, other) => sum + (readInteger(other[at] ?? '') ?? 0), 0);
  return figured.every((at) => readInteger(row[at] ?? '') === sumOf(at));
}
