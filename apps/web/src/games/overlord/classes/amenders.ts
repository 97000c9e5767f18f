import {
  bestFirst,
  canAmend,
  involvedIn,
  itemsOf,
  mayClaim,
  suggestions,
  unspentClasses,
  type SeenFighter,
  type Suggestion,
} from '@roundkeeper/rules/games/overlord';
import { isMine, type OverlordTable } from '../table.ts';

/** Weighing every class of a whole horde would stall the page. Hold still reaches them all. */
const MOST_WEIGHED = 6;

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

/** The viewer's characters who could claim an item for their part in the last result. */
export function claimants(table: OverlordTable): SeenFighter[] {
  const { view } = table;
  const { last } = view;
  if (!last) return [];
  return Object.values(view.characters).filter(
    (each) =>
      isMine(table, each) &&
      mayClaim(last, each) &&
      canAmend(view, each, last) &&
      itemsOf(view, each).length > 0,
  );
}

/**
 * Those worth suggesting for. A GM controls everybody, but is offered only the foes who had a part
 * in the roll, and whoever the table is waiting for.
 */
export function concerned(table: OverlordTable): SeenFighter[] {
  const { last, prompts } = table.view;
  const involved = last ? involvedIn(last) : [];
  const isAsked = ({ id }: SeenFighter) => prompts.some(({ on }) => on === id);
  return amenders(table)
    .filter((each) => {
      if (each.owner === table.viewer.seat || isAsked(each)) return true;
      return each.owner === null && involved.includes(each.id);
    })
    .sort((a, b) => Number(isAsked(b)) - Number(isAsked(a)));
}

export function offersTo({ view }: OverlordTable, fighters: SeenFighter[]): Offer[] {
  const offers = fighters
    .slice(0, MOST_WEIGHED)
    .flatMap((by) => suggestions(view, by).map((suggestion) => ({ ...suggestion, by })))
    .sort(bestFirst);

  // Foes of one kind have the same classes, and would all make the same offer.
  return offers.filter(
    (offer) =>
      offer === offers.find(({ spent, says }) => spent === offer.spent && says === offer.says),
  );
}
