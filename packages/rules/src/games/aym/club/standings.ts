import type { Id } from '@roundkeeper/protocol';
import { inTheOpen } from '../../../encounter/sides.ts';
import type { State } from '../state.ts';
import type { AymPlay } from '../types.ts';
import type { Named } from './state.ts';

export function markBattle(play: AymPlay): void {
  if (play.state.rules.mode === 'chat') play.emit({ type: 'battle.began', replay: play.key });
}

/** Enters a chat battle in the standings, and in the tournament if it is one of its matches. */
export function countBattle(play: AymPlay, winner: string | null, forfeit?: true): void {
  const { rules, fight, duel, replay } = play.state;
  if (rules.mode !== 'chat' || !fight || !replay) return;

  const fighters = fightersOf(play.state);
  const winners = fighters.filter(({ side }) => side === winner);
  const others = fighters.filter(({ side }) => side !== winner);
  const names = [...winners, ...others].map(({ name }) => name);
  const isDuel = fighters.length === 2 && winners.length < 2;
  play.emit({
    type: 'battle.counted',
    battle: {
      replay,
      winner,
      ...(isDuel && { duel: names }),
      fighters: fighters.length,
      rounds: fight.round,
      ...(forfeit && { forfeit }),
    },
    tally: { winners: winners.map(({ id }) => id), others: others.map(({ id }) => id) },
    ...(duel?.match !== undefined && { match: duel.match }),
  });
}

/** Whoever leaves in the middle of a duel has still fought it. */
function fightersOf({ duel, characters }: State): (Named & { side: string })[] {
  if (!duel) return Object.values(characters).filter(inTheOpen);
  return duel.fighters.map((fighter) => characters[fighter.id] ?? fighter);
}

/** An amendment is about to take back the outcome of the fight, if it has one. */
export function discountBattle(play: AymPlay): void {
  const { fight, season, replay } = play.state;
  const isCounted = season?.latest && season.battles.at(-1)?.replay === replay;
  if (fight?.outcome && isCounted) play.emit({ type: 'battle.discounted' });
}

/** Those whom everybody could see before, and nobody but a GM can now. */
export function departed(before: State, { characters }: State): Named[] {
  if (before.characters === characters) return [];
  const isGone = (id: Id) => characters[id] === undefined || characters[id].hidden;
  return Object.values(before.characters).filter(({ id, hidden }) => !hidden && isGone(id));
}

/** Takes fighters off the board, with the score of any side that they have left empty. */
export function delist(play: AymPlay, gone: Named[]): void {
  const { season, challenges, characters, duel, score } = play.state;
  if (gone.length === 0) return;
  if (season || challenges) {
    play.emit({ type: 'fighters.delisted', fighters: gone.map(({ id }) => id) });
  }

  const open = Object.values(characters).filter(({ hidden }) => !hidden);
  const sides = new Set([
    ...open.flatMap(({ name, side }) => [name, side]),
    ...(duel?.fighters.flatMap(({ team }) => team ?? []) ?? []),
  ]);
  const kept = score.filter(({ side }) => sides.has(side));
  if (kept.length < score.length) play.emit({ type: 'score.changed', score: kept });
}
