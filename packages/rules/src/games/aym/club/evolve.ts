import type { Id } from '@roundkeeper/protocol';
import type { State } from '../state.ts';
import type { ClubEvent } from './events.ts';
import type { Challenge, FighterRecord, Season, Tally } from './state.ts';

type EventOf<Type> = Extract<ClubEvent, { type: Type }>;

/** Older battles still count in the records, and their replays are still among the table's. */
export const BATTLES_LISTED = 100;

export function evolveClub(draft: State, event: ClubEvent): void {
  switch (event.type) {
    case 'challenge.made':
      dropChallenges(draft, ({ from }) => from === event.from.id);
      (draft.challenges ??= []).push({ from: event.from.id, to: event.to.id });
      return;
    case 'challenge.dropped':
      return dropChallenges(draft, ({ from }) => from === event.from.id);
    case 'duel.began':
      return beginDuel(draft, event);
    case 'duel.ended':
      for (const { id, team } of draft.duel?.fighters ?? []) {
        const fighter = draft.characters[id];
        if (fighter && team) fighter.side = team;
      }
      delete draft.duel;
      return;
    case 'battle.began':
      draft.replay = event.replay;
      return;
    case 'battle.counted':
      return countBattle(draft, event);
    case 'battle.discounted':
      return discountBattle(draft);
    case 'fighters.delisted':
      for (const id of event.fighters) delist(draft, id);
      return;
    case 'tournament.opened':
      draft.tournament = { ...event.draw, results: [], out: [] };
      delete draft.challenges;
      return;
    case 'tournament.forfeited':
      draft.tournament?.out.push(event.fighter.id);
      return;
    case 'tournament.won':
      if (draft.tournament) draft.tournament.champion = event.champion.id;
      recordOf(seasonOf(draft), event.champion.id).titles += 1;
      return;
    case 'tournament.closed':
      delete draft.tournament;
      return;
    case 'season.started':
      draft.season = { number: event.number, records: {}, battles: [] };
      draft.score = [];
  }
}

/** A challenge was made to one sheet by another, so it does not outlast either. */
export function followEdit(draft: State, id: Id, name: string): void {
  dropChallengesOf(draft, id);
  const { tournament } = draft;
  if (!tournament?.entrants.some((entrant) => entrant.id === id && entrant.name !== name)) return;
  tournament.entrants = tournament.entrants.map((each) => (each.id === id ? { id, name } : each));
}

function dropChallenges(draft: State, isDropped: (challenge: Challenge) => boolean): void {
  if (!draft.challenges?.some(isDropped)) return;
  draft.challenges = draft.challenges.filter((challenge) => !isDropped(challenge));
}

function dropChallengesOf(draft: State, id: Id): void {
  dropChallenges(draft, ({ from, to }) => from === id || to === id);
}

function beginDuel(draft: State, { duel }: EventOf<'duel.began'>): void {
  draft.duel = duel;
  for (const fighter of Object.values(draft.characters)) {
    const side = duel.fighters.find(({ id }) => id === fighter.id)?.side;
    if (side !== undefined) {
      fighter.side = side;
      delete fighter.benched;
      dropChallengesOf(draft, fighter.id);
    } else if (!fighter.benched) {
      fighter.benched = true;
      fighter.watching = true;
    }
  }
}

function seasonOf(draft: State): Season {
  draft.season ??= { number: 1, records: {}, battles: [] };
  return draft.season;
}

function recordOf({ records }: Season, id: Id): FighterRecord {
  records[id] ??= { wins: 0, losses: 0, draws: 0, titles: 0, beat: {} };
  return records[id];
}

function addTally(season: Season, { winners, others }: Tally, step: 1 | -1): void {
  for (const id of winners) recordOf(season, id).wins += step;
  for (const id of others) recordOf(season, id)[winners.length > 0 ? 'losses' : 'draws'] += step;

  const [[winner], [loser]] = [winners, others];
  if (!winner || !loser || winners.length + others.length > 2) return;
  const { beat } = recordOf(season, winner);
  beat[loser] = (beat[loser] ?? 0) + step;
}

function countBattle(draft: State, { battle, tally, match }: EventOf<'battle.counted'>): void {
  const season = seasonOf(draft);
  addTally(season, tally, 1);
  season.latest = tally;
  season.battles.push(battle);
  if (season.battles.length > BATTLES_LISTED) season.battles.shift();

  const [winner] = tally.winners;
  if (match === undefined || !winner) return;
  const { rounds, replay, forfeit } = battle;
  draft.tournament?.results.push({ match, winner, rounds, replay, ...(forfeit && { forfeit }) });
}

function discountBattle({ season, tournament, replay }: State): void {
  if (!season?.latest) return;
  addTally(season, season.latest, -1);
  delete season.latest;
  season.battles.pop();

  if (!tournament || tournament.results.at(-1)?.replay !== replay) return;
  tournament.results.pop();
  if (tournament.champion) recordOf(season, tournament.champion).titles -= 1;
  delete tournament.champion;
}

function delist(draft: State, id: Id): void {
  dropChallengesOf(draft, id);
  const records = draft.season?.records ?? {};
  delete records[id];
  for (const { beat } of Object.values(records)) delete beat[id];
}
