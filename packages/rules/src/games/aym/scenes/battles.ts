import { namer } from '../../../encounter/names.ts';
import type { State } from '../state.ts';
import type { AymPlay } from '../types.ts';

/** A campaign keeps its wounds and its empty bottles. A chat battle keeps nothing but the score. */
export function resetBattle(play: AymPlay): void {
  play.emit({ type: 'battle.reset', afresh: play.state.rules.mode === 'chat' });
}

export function addWins(play: AymPlay, side: string | null | undefined, wins: number): void {
  const { rules, score } = play.state;
  if (rules.mode !== 'chat' || !side) return;

  const before = score.find((tally) => tally.side === side)?.wins ?? 0;
  const others = score.filter((tally) => tally.side !== side);
  play.emit({ type: 'score.changed', score: [...others, { side, wins: before + wins }] });
}

/** In a chat battle everybody starts on a side of their own, even two who share a name. */
export function ownSide({ characters }: State, name: string): string {
  const open = Object.values(characters).filter(({ hidden }) => !hidden);
  return namer(open.flatMap(({ name, side }) => [{ name }, { name: side }]))(name);
}
