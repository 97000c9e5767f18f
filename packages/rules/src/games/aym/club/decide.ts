import { refuse } from '@roundkeeper/protocol';
import type { Viewer } from '../../../game/character.ts';
import type { Ruling } from '../../../game/game.ts';
import { fixed, phrase } from '../../../game/passages.ts';
import type { State } from '../state.ts';
import type { AymPlay, Outcome } from '../types.ts';
import type { View } from '../view.ts';
import { challenge, clearField, decline, whyClubIsBusy } from './duels.ts';
import type { ClubCommand } from './commands.ts';
import { delist, departed } from './standings.ts';
import {
  closeTournament,
  forfeit,
  openTournament,
  settleTournament,
  startMatch,
} from './tournaments.ts';
import { isRunning } from './view.ts';
import { FORMAT_NAMES } from './wording.ts';

export function decideClub(play: AymPlay, command: ClubCommand): Outcome {
  switch (command.type) {
    case 'duel.challenge':
    case 'duel.accept':
      return challenge(play, command);
    case 'duel.decline':
      return decline(play, command);
    case 'tournament.open':
      return openTournament(play, command.format);
    case 'match.start':
      return startMatch(play, command.match);
    case 'tournament.forfeit':
      return forfeit(play, command.character);
    case 'tournament.close':
      return closeTournament(play);
    case 'season.start':
      return startSeason(play);
  }
}

/** Brings the tournament and the standings in line with whatever a command has done. */
export function settleClub(play: AymPlay, before: State): void {
  const gone = departed(before, play.state);
  settleTournament(play, gone);
  delist(play, gone);
}

function startSeason(play: AymPlay): Outcome {
  const { tournament, season, score } = play.state;
  const refusal = whyClubIsBusy(play.state);
  if (refusal) return refusal;
  if (!season?.battles.length && !tournament && score.length === 0) {
    return refuse('season_is_new', 'Nobody has fought in this season yet.', 'stale');
  }

  clearField(play);
  if (tournament) closeTournament(play);
  play.emit({ type: 'season.started', number: (season?.number ?? 1) + 1 });
}

/** The host runs the club, even where there is no GM. But only a vote takes a match from anybody. */
export function clubRuling(view: View, command: ClubCommand, viewer: Viewer): Ruling | undefined {
  switch (command.type) {
    case 'tournament.open': {
      const format = FORMAT_NAMES[command.format].toLowerCase();
      return viewer.host
        ? undefined
        : { question: fixed(`Open a ${format} tournament?`), askable: true };
    }
    case 'match.start':
      return viewer.tableHasGm ? { question: phrase`Start the match?` } : undefined;
    case 'tournament.forfeit': {
      const { name = 'somebody', owner } = view.characters[command.character] ?? {};
      if (owner === viewer.seat) return;
      return {
        question: phrase`Does ${name} forfeit?`,
        detail: [phrase`They lose every match that they have left.`],
      };
    }
    case 'tournament.close':
      if (!isRunning(view.tournament) && !viewer.tableHasGm) return;
      return { question: phrase`Call off the tournament?` };
    case 'season.start':
      if (viewer.host) return;
      return {
        question: phrase`Start a new season?`,
        detail: [phrase`The standings are emptied.`],
      };
    default:
      return;
  }
}
