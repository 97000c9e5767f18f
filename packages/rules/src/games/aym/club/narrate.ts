import { listed } from '../../../encounter/wording.ts';
import type { Narration } from '../../../game/game.ts';
import type { ClubEvent } from './events.ts';
import { FORMAT_NAMES, roundName } from './wording.ts';

export function tellClub(event: ClubEvent): Omit<Narration, 'kind'> | undefined {
  switch (event.type) {
    case 'challenge.made':
      return { text: `${event.from.name} challenges ${event.to.name} to a duel` };
    case 'challenge.dropped': {
      const { from, to, why } = event;
      if (why === 'declined') return { text: `${to.name} declines to duel ${from.name}` };
      return { text: `${from.name} takes back the challenge to ${to.name}` };
    }
    case 'duel.began': {
      const { duel, stage } = event;
      const title = stage ? roundName(stage.round, stage.of) : 'A duel';
      return { text: `${title}: ${duel.fighters.map(({ name }) => name).join(' against ')}` };
    }
    case 'battle.counted':
      if (event.match === undefined || event.battle.winner !== null) return;
      return { text: 'The match is drawn, and will be fought again' };
    case 'tournament.opened': {
      const names = event.draw.entrants.map(({ name }) => name);
      const format = FORMAT_NAMES[event.draw.format].toLowerCase();
      return {
        text: `A ${format} tournament opens, with ${listed(names)}`,
        detail: names.map((name, place) => `Seed ${place + 1}: ${name}`),
      };
    }
    case 'tournament.forfeited':
      return { text: `${event.fighter.name} forfeits, and is out of the tournament` };
    case 'tournament.won':
      return { text: `${event.champion.name} is the champion`, milestone: 'reward' };
    case 'tournament.closed':
      return event.finished ? undefined : { text: 'The tournament is called off' };
    case 'season.started':
      return { text: `Season ${event.number} begins, with empty standings` };
    default:
      return;
  }
}
