import { isFields, type FeedEntry } from '@roundkeeper/protocol';
import type { Step } from '@roundkeeper/rules/dice';
import { signed, type Part, type State } from '@roundkeeper/rules/games/ld50';

/** A feed entry's `data` is what this game's own narration put there. */
function isPart(data: unknown): data is Part {
  return isFields(data) && 'type' in data;
}

/** An attempt or the Oracle's answer, as one die with what it needed. */
export function stepsOf({ data }: FeedEntry, { story }: State): Step[] | undefined {
  if (!isPart(data)) return undefined;
  if (data.type === 'attempt') return [d20('Attempt', data.die, data.total, data.dc)];
  if (data.type !== 'answer' || !story?.answer) return undefined;

  const { die, shift, yesFrom, yes } = story.answer;
  return [{ ...d20('Oracle', die, die + shift, yesFrom), made: yes }];
}

function d20(label: string, die: number, total: number, least: number): Step {
  const added = total === die ? '' : `${signed(total - die)}, `;
  return {
    label,
    roll: { label, sides: 20, faces: [die] },
    value: String(total),
    note: `${added}needs ${least} or more`,
    made: total >= least,
  };
}
