import type { Roll } from '@roundkeeper/protocol';

/** Says which faces count. The others are dimmed. */
export type Lit = (face: number, roll: Roll) => boolean;

/** One die on show, or all of a pool's dice that came up alike. */
export interface Shown {
  face: number;
  text: string;
  times?: number;
}

const MOST_DRAWN = 20;
const FATE_FACES = ['−', '0', '+'];

/** The dice to draw for a roll, and how many more there are than fit. */
export function shownFaces(roll: Roll): { shown: Shown[]; more: number } {
  const isFate = roll.sides === 3 && /^\d*dF/.test(roll.label);
  const all = tallied(roll).map(({ face, times }) => {
    const text = (isFate && FATE_FACES[face - 1]) || String(face);
    return { face, times, text };
  });
  const more = all.slice(MOST_DRAWN).reduce((sum, { times = 1 }) => sum + times, 0);
  return { shown: all.slice(0, MOST_DRAWN), more };
}

function tallied({ faces, counts, sides }: Roll): Omit<Shown, 'text'>[] {
  if (counts) return faces.map((face, index) => ({ face, times: counts[index] }));
  if (faces.length <= MOST_DRAWN || sides > MOST_DRAWN) return faces.map((face) => ({ face }));

  return [...new Set(faces)]
    .sort((a, b) => a - b)
    .map((face) => ({ face, times: faces.filter((other) => other === face).length }));
}

/** The same dice in words, for a screen reader. */
export function spoken(roll: Roll): string {
  const { shown, more } = shownFaces(roll);
  const faces = shown.map(({ text, times }) => (times ? `${text} (${times} times)` : text));
  if (more > 0) faces.push(`and ${more} more`);
  return faces.length > 0 ? `d${roll.sides}: ${faces.join(', ')}` : 'No dice';
}
