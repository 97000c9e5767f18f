/* What format 1 left out of the encounter's events. Its rules and labels here never change. */

import type { EventOf } from './events.ts';
import type { Rank } from './state.ts';

export function withRollers(event: EventOf<'initiative.ranked'>): EventOf<'initiative.ranked'> {
  const { ranks, rolls } = event;
  if (event.rolled || rolls.length === 0) return event;

  const by = ranks
    .filter(({ id }) => rolls.some((roll) => roll.by === id))
    .sort((a, b) => highestFirst(a.rank, b.rank))
    .map(({ id }) => id);
  const isTie = rolls.every(({ label }) => label !== 'Initiative');
  return { ...event, rolled: { for: isTie ? 'tie' : 'initiative', by } };
}

function highestFirst(a: Rank, b: Rank): number {
  const leads = a.map((score, place) => (b[place] ?? score) - score);
  return leads.find((lead) => lead !== 0) ?? 0;
}
