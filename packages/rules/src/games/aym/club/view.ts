import type { Id } from '@roundkeeper/protocol';
import { memoize } from '../../../game/memoize.ts';
import type { State } from '../state.ts';
import { bracketOf, type Bracket } from './bracket.ts';
import type { Challenge, Season } from './state.ts';

export interface ClubView {
  challenges: Challenge[];
  /** The two who have the field while the others watch. */
  duel: { fighters: Id[]; match?: number } | null;
  tournament: Bracket | null;
  season: Omit<Season, 'latest'>;
}

const NO_CHALLENGES: Challenge[] = [];
const FIRST_SEASON: Season = { number: 1, records: {}, battles: [] };

const seeSeason = memoize(({ number, records, battles }: Season) => ({ number, records, battles }));
const seeDuel = memoize(({ fighters, match }: NonNullable<State['duel']>) => ({
  fighters: fighters.map(({ id }) => id),
  match,
}));

export function seeClub({ challenges, duel, tournament, season }: State): ClubView {
  return {
    challenges: challenges ?? NO_CHALLENGES,
    duel: duel ? seeDuel(duel) : null,
    tournament: tournament ? bracketOf(tournament) : null,
    season: seeSeason(season ?? FIRST_SEASON),
  };
}

/** Whether a tournament has been opened and nobody has won it yet. */
export function isRunning(tournament: { champion?: Id | null } | null | undefined): boolean {
  return Boolean(tournament && !tournament.champion);
}

/** Most wins first, then fewest losses, then as they were given. It seeds a tournament too. */
export function byStanding<F extends { id: Id }>(fighters: F[], records: Season['records']): F[] {
  const wins = ({ id }: F) => records[id]?.wins ?? 0;
  const losses = ({ id }: F) => records[id]?.losses ?? 0;
  return fighters.toSorted((a, b) => wins(b) - wins(a) || losses(a) - losses(b));
}
