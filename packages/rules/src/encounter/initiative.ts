import type { Id, Roll } from '@roundkeeper/protocol';
import { sumOf, type Throw } from '../dice/dice.ts';
import type { EventOf } from './events.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import type { Combatant, Rank } from './state.ts';
import { rollsInSecret } from './subjects.ts';

/** Dice that cannot differ, such as empty pools, would tie for ever. */
const MOST_TIEBREAKS = 8;

interface Entrant {
  combatant: Combatant;
  /** Built with `concat`: a spread would leave spare room in a list that is kept all fight. */
  rank: Rank;
  rolls: Roll[];
  /** Its score came of dice just now, and not only a tiebreak. */
  rolledScore?: boolean;
}

/** Below 0 if `a` acts first, and 0 if nothing rolled so far tells the two apart. */
export function compareRanks(a: Rank = [], b: Rank = []): number {
  const shared = Math.min(a.length, b.length);
  for (let place = 0; place < shared; place++) {
    const lead = (b[place] ?? 0) - (a[place] ?? 0);
    if (lead !== 0) return lead;
  }
  return 0;
}

/**
 * Ranks combatants against each other, and returns them in that order. `scoreOf` gives a new score
 * to those who need one. Tiebreaks are only ever added, so a settled tie stays settled.
 */
export function rankAll(
  play: FightPlay,
  hooks: Hooks,
  combatants: Combatant[],
  scoreOf: (combatant: Combatant) => ReturnType<Hooks['initiative']> | undefined,
): Id[] {
  const entrants = combatants.map((combatant) => {
    const entrant: Entrant = { combatant, rank: combatant.rank ?? [], rolls: [] };
    const source = scoreOf(combatant);
    if (source === undefined) return entrant;

    const score = typeof source === 'number' ? source : roll(play, entrant, 'Initiative', source);
    entrant.rolledScore = entrant.rolls.length > 0;
    if (score !== entrant.rank[0]) entrant.rank = [score].concat(entrant.rank.slice(1));
    return entrant;
  });

  // A tie with somebody hidden would make those in the open roll, so it waits for the reveal.
  const open = entrants.filter(({ combatant }) => !combatant.hidden);
  const ranked = breakTies(play, hooks, open, 0);
  recordRanks(play, entrants);
  return ranked.map(({ combatant }) => combatant.id);
}

function breakTies(play: FightPlay, hooks: Hooks, tied: Entrant[], place: number): Entrant[] {
  if (tied.length < 2 || place > MOST_TIEBREAKS) return tied;

  const byResult = new Map<number, Entrant[]>();
  for (const entrant of tied) {
    let result = entrant.rank[place];
    if (result === undefined) {
      result = roll(play, entrant, 'Tiebreak', hooks.tiebreak(entrant.combatant));
      entrant.rank = entrant.rank.concat(result);
    }
    const group = byResult.get(result);
    if (group) group.push(entrant);
    else byResult.set(result, [entrant]);
  }
  return [...byResult]
    .sort(([a], [b]) => b - a)
    .flatMap(([, group]) => breakTies(play, hooks, group, place + 1));
}

function roll(
  play: FightPlay,
  { combatant, rolls }: Entrant,
  label: string,
  { count, sides }: Pick<Throw, 'count' | 'sides'>,
): number {
  if (count === 0) return 0;
  const secret = rollsInSecret(combatant);
  const result = play.dice.roll({ label, by: combatant.id, count, sides, secret });
  rolls.push(result);
  return sumOf(result);
}

function recordRanks(play: FightPlay, entrants: Entrant[]): void {
  const changed = entrants.filter(({ combatant, rank }) => rank !== combatant.rank);

  for (const secret of [false, true]) {
    const group = changed.filter(({ combatant }) => rollsInSecret(combatant) === secret);
    if (group.length === 0) continue;

    const rolled = whoRolled(group);
    record(play, {
      type: 'initiative.ranked',
      ranks: group.map(({ combatant: { id, name }, rank }) => ({ id, name, rank })),
      rolls: group.flatMap(({ rolls }) => rolls),
      ...(rolled && { rolled }),
      ...(secret && { secret }),
    });
  }
}

function whoRolled(entrants: Entrant[]): EventOf<'initiative.ranked'>['rolled'] {
  const rollers = entrants.filter(({ rolls }) => rolls.length > 0);
  if (rollers.length === 0) return;
  return {
    for: rollers.some(({ rolledScore }) => rolledScore) ? 'initiative' : 'tie',
    by: rollers.sort((a, b) => compareRanks(a.rank, b.rank)).map(({ combatant }) => combatant.id),
  };
}
