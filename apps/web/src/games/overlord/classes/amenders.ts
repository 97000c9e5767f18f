import {
  canAmend,
  involvedIn,
  suggestions,
  unspentClasses,
  type SeenFighter,
  type Suggestion,
} from '@roundkeeper/rules/overlord';
import { isMine, type OverlordTable } from '../table.ts';

export interface Offer extends Suggestion {
  by: SeenFighter;
}

/** The viewer's characters who could spend a class on the last result. */
export function amenders(table: OverlordTable): SeenFighter[] {
  const { view } = table;
  const { last } = view;
  if (!last) return [];
  return Object.values(view.characters).filter(
    (each) =>
      isMine(table, each) && canAmend(view, each, last) && unspentClasses(view, each).length > 0,
  );
}

/**
 * Those worth suggesting for. A GM controls everybody, but is offered only the foes who had a part
 * in the roll, and whoever the table is waiting for.
 */
export function concerned(table: OverlordTable): SeenFighter[] {
  const { last, prompts } = table.view;
  const involved = last ? involvedIn(last) : [];
  return amenders(table).filter(({ id, owner }) => {
    if (owner === table.viewer.seat || prompts.some(({ on }) => on === id)) return true;
    return owner === null && involved.includes(id);
  });
}

export function offersTo({ view }: OverlordTable, fighters: SeenFighter[]): Offer[] {
  return fighters
    .flatMap((by) => suggestions(view, by).map((suggestion) => ({ ...suggestion, by })))
    .sort((a, b) => b.gain - a.gain);
}
