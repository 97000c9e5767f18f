import type { DiceNeeded } from '@roundkeeper/protocol';

export type DiceAnswer = number[] | 'roll' | 'cancel';

export interface DiceRequest {
  need: DiceNeeded;
  /** Nothing has been typed for this move yet, so the server can still roll it instead. */
  first: boolean;
  answer: (answer: DiceAnswer) => void;
}

/** The faces that somebody typed, or what is wrong with them. A phone's number pad has no space, so a point also separates. */
export function readFaces(typed: string, { count, sides }: DiceNeeded): number[] | string {
  const words = typed.split(/[\s,.;+]+/).filter(Boolean);
  const faces: number[] = [];

  for (const word of words) {
    // Ten-sided dice, alone or as percentiles, show their highest face as zeros.
    const highest = /^0+$/.test(word) && (sides === 10 || sides === 100);
    const face = highest ? sides : Number(word);
    if (!/^\d+$/.test(word) || face < 1 || face > sides)
      return `A d${sides} has no face “${word}”.`;
    faces.push(face);
  }

  if (faces.length === count) return faces;
  return `That is ${faces.length} ${faces.length === 1 ? 'face' : 'faces'}, and this roll takes ${count}.`;
}
