import type { Id } from '@roundkeeper/protocol';
import { underWay } from '../../../encounter/index.ts';
import { controls, type Viewer } from '../../../game/index.ts';
import type { Field } from '../types.ts';

/**
 * A player needs nobody's leave to roll a check for their own characters. In a fight they do, since
 * it would end everybody's chance to amend the last attack.
 */
export function rollsFreely(field: Field, viewer: Viewer, entrants: { character: Id }[]): boolean {
  const fighters = entrants.map(({ character }) => field.characters[character]);
  return !underWay(field) && fighters.every((fighter) => fighter && controls(viewer, fighter));
}
