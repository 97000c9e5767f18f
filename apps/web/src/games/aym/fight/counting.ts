import type { Roll } from '@roundkeeper/protocol';

/** In a pool only the high faces count. In any other roll, such as initiative, they all do. */
export function counts(face: number, { countsFrom = 1 }: Roll): boolean {
  return face >= countsFrom;
}
