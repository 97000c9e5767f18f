import { reachLevel } from '../../../campaign/awards.ts';
import { levelOf } from '../sheet/points.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay } from '../types.ts';

export function noticeLevel(play: AymPlay, before: Fighter): void {
  const after = play.state.characters[before.id];
  if (!after) return;

  const level = levelOf(after.sheet);
  if (level > levelOf(before.sheet)) reachLevel(play, after, { level });
}
