import type { Id, Roll } from '@roundkeeper/protocol';

export interface Throw {
  /** What it is for, in a word or two: "Attack". */
  label: string;
  by?: Id;
  count: number;
  sides: number;
  /** Draw from the GM's seed. Any other roll has to appear in the public feed. */
  secret?: boolean;
}

/** The only source of chance in the rules. */
export interface Dice {
  roll(dice: Throw): Roll;
  /** From here on the table rolls, even for somebody who is typing in real dice. */
  stopAsking?(): void;
}

/** A throw of more dice than this is stored as a count of each face. */
export const MOST_LISTED_FACES = 100;

/** Builds the roll for a throw whose faces are known. */
export function thrown({ label, by, sides }: Throw, faces: number[]): Roll {
  const roll: Roll = { label, sides, faces };
  if (by !== undefined) roll.by = by;
  if (faces.length <= MOST_LISTED_FACES) return roll;

  const tally = new Map<number, number>();
  for (const face of faces) tally.set(face, (tally.get(face) ?? 0) + 1);
  roll.faces = [...tally.keys()].sort((a, b) => a - b);
  roll.counts = roll.faces.map((face) => tally.get(face) ?? 0);
  return roll;
}

/** Adds up a roll's faces, or only those of at least `least`. */
export function sumOf({ faces, counts }: Roll, least = 1): number {
  return faces.reduce((sum, face, i) => (face < least ? sum : sum + face * (counts?.[i] ?? 1)), 0);
}

export function diceIn({ faces, counts }: Roll): number {
  return counts ? counts.reduce((sum, count) => sum + count, 0) : faces.length;
}

/** Every face of a roll, one for each die. Those of a tally come lowest first. */
export function facesOf({ faces, counts }: Roll): number[] {
  if (!counts) return faces;
  return faces.flatMap((face, i) => new Array<number>(counts[i] ?? 0).fill(face));
}
