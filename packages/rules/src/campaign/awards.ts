/* Points or levels, which the table awards and a player spends on their sheet. */

import { refuse, type Refusal } from '@roundkeeper/protocol';
import { keepsNumbers } from '../encounter/health.ts';
import type { Combatant, EncounterState } from '../encounter/state.ts';
import { find, named, NOT_FOUND } from '../encounter/subjects.ts';
import type { Play } from '../game/play.ts';
import { counted } from '../game/wording.ts';
import type { Award, AwardEvent, AwardUnit } from './schemas.ts';

type Earner = Combatant & { awarded?: number };
type Awarded = Exclude<AwardEvent, { type: 'level.reached' }>;
type LevelReached = Extract<AwardEvent, { type: 'level.reached' }>;

export function award<Unit extends AwardUnit>(
  play: Play<EncounterState<Earner>, Omit<Awarded, 'type'> & { type: `${Unit}s.awarded` }>,
  unit: Unit,
  { characters, amount }: Award,
): Refusal | undefined {
  const earners = [...new Set(characters)].map((id) => find(play, id));
  if (!earners.every((earner) => earner !== undefined)) return NOT_FOUND;
  if (amount === 0) return refuse('no_change', `An award has to be of some ${unit}s.`);

  const short = earners.find(({ awarded = 0 }) => awarded + amount < 0);
  if (short) {
    const left = counted(short.awarded ?? 0, unit);
    return refuse('too_few_points', `Only ${left} can be taken back from ${short.name}.`);
  }

  const type = `${unit}s.awarded` as const;
  const open = earners.filter((earner) => !isPrivate(earner)).map(named);
  const secret = earners.filter(isPrivate).map(named);
  if (open.length > 0) play.emit({ type, who: open, amount });
  if (secret.length > 0) play.emit({ type, who: secret, amount, secret: true });
}

/** A level comes of spending an award, so it is an edit to the sheet that brings one. */
export function reachLevel(
  play: Pick<Play<EncounterState, LevelReached>, 'emit'>,
  earner: Earner,
  growth: Pick<LevelReached, 'level' | 'chose' | 'spent'>,
): void {
  const secret = isPrivate(earner) || undefined;
  play.emit({ type: 'level.reached', character: named(earner), ...growth, secret });
}

function isPrivate(earner: Earner): boolean {
  return earner.hidden === true || keepsNumbers(earner);
}
