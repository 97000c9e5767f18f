import type { FeedEntry } from '../feed.ts';
import type { Roll } from '../roll.ts';
import type { Id } from '../text.ts';

type PackedRoll = [label: string, sides: number, faces: number[], by: Id, seed: number, n: number];

type PackedMove = [
  id: string,
  at: number,
  text: string,
  by: Id,
  detail: string[],
  rolls: (PackedRoll | Roll)[],
  impacts?: FeedEntry['impacts'] | null,
  rest?: Partial<FeedEntry>,
];

/** A feed entry as it travels. A rolled move, which most entries are, goes without field names. */
export type PackedEntry = PackedMove | FeedEntry;

export function packEntry(entry: FeedEntry): PackedEntry {
  const { id, at, kind, text, by, detail, rolls, impacts, ...rest } = entry;
  if (kind !== 'move' || by === undefined || !detail || !rolls) return entry;

  const packed: PackedMove = [id, at, text, by, detail, rolls.map(packRoll)];
  if (Object.keys(rest).length > 0) packed.push(impacts ?? null, rest);
  else if (impacts) packed.push(impacts);
  return packed;
}

export function unpackEntry(packed: PackedEntry): FeedEntry {
  if (!Array.isArray(packed)) return packed;

  const [id, at, text, by, detail, rolls, impacts, rest] = packed;
  const move: FeedEntry = { id, at, kind: 'move', text, by, detail, rolls: rolls.map(unpackRoll) };
  return { ...move, ...(impacts && { impacts }), ...rest };
}

function packRoll(roll: Roll): PackedRoll | Roll {
  const { label, sides, faces, by, seed, n, counts, secret } = roll;
  if (counts || secret || by === undefined || seed === undefined || n === undefined) return roll;
  return [label, sides, faces, by, seed, n];
}

function unpackRoll(packed: PackedRoll | Roll): Roll {
  if (!Array.isArray(packed)) return packed;

  const [label, sides, faces, by, seed, n] = packed;
  return { label, sides, faces, by, seed, n };
}
