import type { FeedEntry } from '../feed.ts';
import type { Roll } from '../roll.ts';
import type { Id } from '../text.ts';

const UNDER = 0;

/** Without its seed and number, it is the next draw after the roll before it. */
type PackedRoll = [
  label: string,
  sides: number,
  faces: number[],
  by: Id,
  seed?: number,
  n?: number,
  /** Its `countsFrom`, or `UNDER`. */
  scoring?: number,
];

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
  const move: FeedEntry = { id, at, kind: 'move', text, by, detail, rolls: unpackRolls(rolls) };
  return { ...move, ...(impacts && { impacts }), ...rest };
}

function packRoll(roll: Roll, place: number, rolls: Roll[]): PackedRoll | Roll {
  const { label, sides, faces, by, seed, n, countsFrom, under, ...rest } = roll;
  const hasMore = Object.keys(rest).length > 0 || (under && countsFrom);
  if (hasMore || by === undefined || seed === undefined || n === undefined) return roll;

  const scoring = under ? UNDER : countsFrom;
  if (scoring !== undefined) return [label, sides, faces, by, seed, n, scoring];

  const last = place > 0 ? rolls[place - 1] : undefined;
  const isNext = last?.seed === seed && last.n === n - 1;
  return isNext ? [label, sides, faces, by] : [label, sides, faces, by, seed, n];
}

function unpackRolls(packed: (PackedRoll | Roll)[]): Roll[] {
  const rolls: Roll[] = [];
  for (const roll of packed)
    rolls.push(Array.isArray(roll) ? unpackRoll(roll, rolls.at(-1)) : roll);
  return rolls;
}

function unpackRoll(packed: PackedRoll, last: Roll | undefined): Roll {
  const [label, sides, faces, by, seed = last?.seed, n = (last?.n ?? 0) + 1, scoring] = packed;
  const roll = { label, sides, faces, by, seed, n };
  if (scoring === undefined) return roll;
  return scoring === UNDER ? { ...roll, under: true } : { ...roll, countsFrom: scoring };
}
