import type { Id } from '@roundkeeper/protocol';
import { namer } from '../../../encounter/names.ts';
import type { Fighter, State } from '../state.ts';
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
export function ownSide({ characters }: State, name: string, whose?: Id): string {
  const open = Object.values(characters).filter(({ id, hidden }) => !hidden && id !== whose);
  return namer(open.flatMap(({ name, side }) => [{ name }, { name: side }]))(name);
}

/** The side of somebody who fights alone goes by their name, and its wins go with it. */
export function followName(play: AymPlay, { id, name: from }: Fighter): void {
  const { rules, characters, score } = play.state;
  const renamed = characters[id];
  if (rules.mode !== 'chat' || !renamed || renamed.hidden || renamed.name === from) return;

  const isOthers = Object.values(characters).some(
    (other) => other.id !== id && !other.hidden && other.side === from,
  );
  if (isOthers) return;

  const to = ownSide(play.state, renamed.name, id);
  if (to === from) return;
  if (renamed.side === from) play.emit({ type: 'side.renamed', from, to });

  const won = score.find(({ side }) => side === from);
  if (!won) return;
  play.emit({ type: 'score.changed', score: score.filter((tally) => tally !== won) });
  addWins(play, to, won.wins);
}
