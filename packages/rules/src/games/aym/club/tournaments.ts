import { refuse, type Id } from '@roundkeeper/protocol';
import { underWay } from '../../../encounter/sides.ts';
import { named, NOT_FOUND } from '../../../encounter/subjects.ts';
import { encounter } from '../encounter.ts';
import { letSkillStand } from '../fight/pace.ts';
import { AYM_LIMITS } from '../limits.ts';
import { addWins } from '../scenes/battles.ts';
import type { AymPlay, Outcome } from '../types.ts';
import {
  bracketOf,
  hasMatchesLeft,
  isReady,
  nextMatches,
  roundsToFinal,
  winnerOf,
} from './bracket.ts';
import { drawFixtures } from './draw.ts';
import { beginDuel, clearField, whyClubIsBusy, whyFieldIsTaken } from './duels.ts';
import type { Format, Named } from './state.ts';
import { countBattle } from './standings.ts';
import { byStanding, isRunning } from './view.ts';

const NO_TOURNAMENT = refuse('no_tournament', 'There is no tournament.', 'stale');

export function openTournament(play: AymPlay, format: Format): Outcome {
  const refusal = whyClubIsBusy(play.state);
  if (refusal) return refusal;
  clearField(play);

  const { characters, season } = play.state;
  const fighters = Object.values(characters).filter(({ hidden }) => !hidden);
  if (fighters.length < 2) return refuse('too_few_sides', 'A tournament needs two fighters.');
  if (fighters.length > AYM_LIMITS.entrants) {
    return refuse(
      'too_many_entrants',
      `A tournament takes at most ${AYM_LIMITS.entrants} fighters, and there are ${fighters.length}.`,
      'limit',
    );
  }

  const entrants = byStanding(fighters, season?.records ?? {}).map(named);
  const seeds = entrants.map(({ id }) => id);
  const fixtures = drawFixtures(format, seeds);
  play.emit({ type: 'tournament.opened', draw: { format, entrants, fixtures } });
}

/** Without a number, it starts the next one. */
export function startMatch(play: AymPlay, number?: number): Outcome {
  const { tournament, characters } = play.state;
  if (!tournament) return NO_TOURNAMENT;
  const refusal = whyFieldIsTaken(play.state);
  if (refusal) return refusal;

  const bracket = bracketOf(tournament);
  const match = number === undefined ? nextMatches(bracket)[0] : bracket.matches[number];
  const [one, other] = match?.fighters.map((id) => characters[id ?? '']) ?? [];
  if (!match || !isReady(match) || !one || !other) {
    return refuse(
      'match_not_ready',
      'That match is over, or its fighters are not known yet.',
      'stale',
    );
  }

  const of = roundsToFinal(bracket);
  const stage = { round: match.round, ...(of && { of }) };
  return beginDuel(play, [one, other], { match: match.number, stage });
}

/** Gives up every match that a fighter has left. One that is being fought counts as a loss. */
export function forfeit(play: AymPlay, character: Id): Outcome {
  const { tournament, characters, duel } = play.state;
  const fighter = characters[character];
  if (!tournament) return NO_TOURNAMENT;
  if (!fighter || fighter.hidden) return NOT_FOUND;
  if (!hasMatchesLeft(bracketOf(tournament), character)) {
    return refuse('no_matches_left', `${fighter.name} has no match left to forfeit.`, 'stale');
  }

  play.emit({ type: 'tournament.forfeited', fighter: named(fighter) });
  // The bracket moves on from the last result, which can no longer be taken back.
  if (!underWay(play.state)) letSkillStand(play);
  else if (duel?.fighters.some(({ id }) => id === character)) {
    const winner = duel.fighters.find(({ id }) => id !== character)?.side ?? null;
    // An attack that still waits for its answer is played out first, and may decide the match.
    encounter.moveOn(play);
    if (underWay(play.state)) {
      play.emit({ type: 'fight.decided', winner });
      addWins(play, winner, 1);
      countBattle(play, winner, true);
    }
    clearField(play);
  }
}

export function closeTournament(play: AymPlay): Outcome {
  const { tournament, duel } = play.state;
  if (!tournament) return NO_TOURNAMENT;

  if (duel?.match !== undefined) clearField(play);
  play.emit({ type: 'tournament.closed', finished: !isRunning(tournament) });
}

/** After any command: those who have gone forfeit, and the last result makes a champion. */
export function settleTournament(play: AymPlay, gone: Named[]): void {
  for (const { id, name } of gone) {
    const { tournament } = play.state;
    if (tournament && hasMatchesLeft(bracketOf(tournament), id)) {
      play.emit({ type: 'tournament.forfeited', fighter: { id, name } });
    }
  }

  const { tournament } = play.state;
  const winner = tournament && isRunning(tournament) && winnerOf(bracketOf(tournament));
  if (winner) play.emit({ type: 'tournament.won', champion: { id: winner.id, name: winner.name } });
}
