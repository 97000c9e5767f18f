import type { Roll } from '@roundkeeper/protocol';
import { isPool, LOWEST_COUNTING_FACE } from '@roundkeeper/rules/aym';

/** In a pool only the high faces count. In any other roll, such as initiative, they all do. */
export function counts(face: number, roll: Roll): boolean {
  return !isPool(roll) || face >= LOWEST_COUNTING_FACE;
}
