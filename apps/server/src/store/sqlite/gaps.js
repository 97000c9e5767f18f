// @ts-check
// When SQLite moves rows between pages, it can leave copies of them in the unused middle of a page,
// where `secure_delete` never looks. Only a vacuum of the whole file would clear those, so we zero
// them ourselves. The layout is in https://sqlite.org/fileformat2.html, under "B-tree Pages".
import { fsyncSync, readSync, writeSync } from 'node:fs';

/** The first byte of a page that holds a table's rows. */
const TABLE_LEAF = 0x0d;
/** An overflow page starts with a page's number, which from here on could have that first byte. */
export const MOST_PAGES = TABLE_LEAF * 2 ** 24;

const ZEROS = Buffer.alloc(65_536);

/**
 * The gaps that hold anything but zeros, in a range of the file that starts where a page does.
 * @param {number} descriptor
 * @param {{ from: number, bytes: number, pageSize: number }} range
 * @returns {{ position: number, length: number }[]}
 */
export function findGaps(descriptor, { from, bytes, pageSize }) {
  const buffer = Buffer.allocUnsafe(bytes);
  const read = readSync(descriptor, buffer, 0, bytes, from);
  const gaps = [];

  for (let page = 0; page + pageSize <= read; page += pageSize) {
    if (buffer[page] !== TABLE_LEAF) continue;
    // The gap lies between the header with its cell pointers, and the first cell.
    const start = 8 + 2 * buffer.readUInt16BE(page + 3);
    const end = buffer.readUInt16BE(page + 5) || 65_536;
    if (start >= end || end > pageSize) continue;

    const length = end - start;
    const isClear = buffer.compare(ZEROS, 0, length, page + start, page + end) === 0;
    if (!isClear) gaps.push({ position: from + page + start, length });
  }
  return gaps;
}

/**
 * Nothing else may write to the file from when the gaps are found until this returns.
 * @param {number} descriptor
 * @param {ReturnType<typeof findGaps>} gaps
 */
export function zeroGaps(descriptor, gaps) {
  for (const { position, length } of gaps) writeSync(descriptor, ZEROS, 0, length, position);
  fsyncSync(descriptor);
}
