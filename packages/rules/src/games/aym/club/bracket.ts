import type { Id } from '@roundkeeper/protocol';
import { memoize } from '../../../game/memoize.ts';
import type { Corner, Format, Named, Tournament } from './state.ts';

export interface Match {
  /** What `match.start` calls it. */
  number: number;
  round: number;
  /** Null stands for a winner who is not known yet, or for the empty place of a bye. */
  fighters: [Id | null, Id | null];
  winner?: Id;
  by?: 'fight' | 'bye' | 'forfeit';
  rounds?: number;
  replay?: string;
}

export interface Entrant extends Named {
  wins: number;
  losses: number;
  /** It has forfeited all that it had left to fight. */
  out?: true;
}

export interface Bracket {
  format: Format;
  /** By seed in a knockout, and by place in a round robin. */
  entrants: Entrant[];
  matches: Match[];
  champion: Id | null;
}

/** A tournament as everybody sees it, with the byes and forfeits worked out. */
export const bracketOf = memoize((tournament: Tournament): Bracket => {
  const { format, champion = null } = tournament;
  const matches = matchesOf(tournament);
  const entrants = tournament.entrants.map((entrant): Entrant => {
    const met = matches.filter(
      ({ fighters, by }) => by && by !== 'bye' && fighters.includes(entrant.id),
    );
    const wins = met.filter(({ winner }) => winner === entrant.id).length;
    const isOut = tournament.out.includes(entrant.id);
    return { ...entrant, wins, losses: met.length - wins, ...(isOut && { out: true }) };
  });
  return {
    format,
    entrants: format === 'knockout' ? entrants : placed(entrants, matches),
    matches,
    champion,
  };
});

function matchesOf({ fixtures, results, out }: Tournament): Match[] {
  const fought = new Map(results.map(({ match, ...result }) => [match, result]));
  const matches: Match[] = [];
  const fighterIn = (corner: Corner): Id | null =>
    corner === null || typeof corner === 'string'
      ? corner
      : (matches[corner.winnerOf]?.winner ?? null);

  for (const [number, { round, corners }] of fixtures.entries()) {
    const [one, other] = [fighterIn(corners[0]), fighterIn(corners[1])];
    const match: Match = { number, round, fighters: [one, other] };
    const result = fought.get(number);
    const firstOut = out.find((id) => id === one || id === other);

    if (result) {
      const { forfeit, ...fight } = result;
      matches.push({ ...match, ...fight, by: forfeit ? 'forfeit' : 'fight' });
    } else if (one && corners[1] === null) matches.push({ ...match, winner: one, by: 'bye' });
    else if (one && other && firstOut) {
      matches.push({ ...match, winner: firstOut === one ? other : one, by: 'forfeit' });
    } else matches.push(match);
  }
  return matches;
}

/**
 * Most wins first. A tie goes to most wins among the tied, then to whoever needed the fewest rounds
 * for their wins, then to the higher seed. Those who have forfeited come last.
 */
function placed(entrants: Entrant[], matches: Match[]): Entrant[] {
  const rows = entrants.map((entrant) => {
    const won = matches.filter(({ winner }) => winner === entrant.id);
    const tied = entrants.filter(
      ({ id, wins, out }) => id !== entrant.id && wins === entrant.wins && !out,
    );
    return {
      entrant,
      amongTied: won.filter(({ fighters }) => tied.some(({ id }) => fighters.includes(id))).length,
      rounds: won.reduce((sum, { rounds = 0 }) => sum + rounds, 0),
    };
  });

  rows.sort(
    (a, b) =>
      Number(a.entrant.out ?? false) - Number(b.entrant.out ?? false) ||
      b.entrant.wins - a.entrant.wins ||
      b.amongTied - a.amongTied ||
      a.rounds - b.rounds,
  );
  return rows.map(({ entrant }) => entrant);
}

/** Who has won, once every match has a winner. */
export function winnerOf({ format, entrants, matches }: Bracket): Entrant | undefined {
  if (matches.some(({ winner }) => !winner)) return;
  if (format === 'round-robin') return entrants[0];
  return entrants.find(({ id }) => id === matches.at(-1)?.winner);
}

export function isReady({ fighters, winner }: Match): boolean {
  return !winner && !fighters.includes(null);
}

/** The matches that can be fought in the earliest round that has any. */
export function nextMatches({ matches }: Bracket): Match[] {
  const ready = matches.filter(isReady);
  return ready.filter(({ round }) => round === ready[0]?.round);
}

export function hasMatchesLeft({ format, matches, entrants }: Bracket, fighter: Id): boolean {
  const entrant = entrants.find(({ id }) => id === fighter);
  if (!entrant || entrant.out) return false;

  const toCome = matches.filter(({ winner }) => !winner);
  if (format === 'knockout') return toCome.length > 0 && entrant.losses === 0;
  return toCome.some(({ fighters }) => fighters.includes(fighter));
}

/** How many rounds a knockout has. Those of a round robin lead to no final. */
export function roundsToFinal({ format, matches }: Bracket): number | undefined {
  return format === 'knockout' ? matches.at(-1)?.round : undefined;
}
