import { refuse } from '@roundkeeper/protocol';
import { keepsNumbers } from '../../../encounter/health.ts';
import { find, named, NOT_FOUND } from '../../../encounter/subjects.ts';
import type { CommandOf } from '../commands.ts';
import { levelOf } from '../sheet/points.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay, Outcome } from '../types.ts';
import { counted } from '../wording.ts';

export function awardPoints(
  play: AymPlay,
  { characters, amount }: CommandOf<'points.award'>,
): Outcome {
  const earners = [...new Set(characters)].map((id) => find(play, id));
  if (!earners.every((earner) => earner !== undefined)) return NOT_FOUND;
  if (amount === 0) return refuse('no_change', 'An award has to be of some points.');

  const short = earners.find(({ awarded }) => awarded + amount < 0);
  if (short) {
    return refuse(
      'too_few_points',
      `${short.name} has been awarded only ${counted(short.awarded, 'point')}.`,
    );
  }

  const open = earners.filter((earner) => !isPrivate(earner)).map(named);
  const secret = earners.filter(isPrivate).map(named);
  if (open.length > 0) play.emit({ type: 'points.awarded', who: open, amount });
  if (secret.length > 0) play.emit({ type: 'points.awarded', who: secret, amount, secret: true });
}

/** A level comes of spending points, so it is an edit to the sheet that brings one. */
export function noticeLevel(play: AymPlay, before: Fighter): void {
  const after = play.state.characters[before.id];
  if (!after || isPrivate(after)) return;

  const level = levelOf(after.sheet);
  if (level > levelOf(before.sheet)) {
    play.emit({ type: 'level.reached', character: named(after), level });
  }
}

function isPrivate(fighter: Fighter): boolean {
  return fighter.hidden === true || keepsNumbers(fighter);
}
