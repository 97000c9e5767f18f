import type { Id } from '@roundkeeper/protocol';
import { inFull, listed } from '../encounter/wording.ts';
import type { Board, Ruling } from '../game/game.ts';
import { counted } from '../game/wording.ts';
import { fixed, phrase } from '../game/passages.ts';
import type { Award, AwardUnit, Reward } from './schemas.ts';
import { describeReward, goodsIn, STASH, withNote } from './wording.ts';

function nameIn(view: Board, id: Id): string {
  return view.characters[id]?.name ?? 'somebody';
}

/** Only new loot takes a ruling. What the party has is its own to handle. */
export function rewardRuling(view: Board, command: Reward & { to?: Id }): Ruling {
  const to = command.to === undefined ? fixed(STASH) : nameIn(view, command.to);
  return {
    question: phrase`Give ${describeReward(command)} to ${to}?`,
    detail: goodsIn(command).map(withNote),
  };
}

export function awardRuling(view: Board, award: Award, unit: AwardUnit, max: number): Ruling {
  const names = award.characters.map((id) => nameIn(view, id));
  const who = listed(names);
  const detail = inFull(names);
  if (award.amount < 0) {
    return {
      question: phrase`Take back ${fixed(counted(-award.amount, unit))} from ${who}?`,
      detail,
    };
  }
  const amount = { field: 'amount', min: 1, max, unit: `${unit}s` };
  // A player may ask, as for what a character has earned at another table.
  return { question: phrase`How many ${fixed(unit)}s for ${who}?`, detail, amount, askable: true };
}

/** `terms` finishes "Call for a check, …". */
export function callRuling<Call extends { task: string }>(
  call: Call | null,
  terms: (call: Call) => string,
): Ruling {
  if (!call) return { question: phrase`Stop calling for that check?` };
  return {
    question: phrase`Call for a check, ${fixed(terms(call))}${call.task && phrase`, for "${call.task}"`}?`,
  };
}
