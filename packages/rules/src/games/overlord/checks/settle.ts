import type { Id } from '@roundkeeper/protocol';
import { remove } from '../../../encounter/index.ts';
import { shiftEffect } from '../effects.ts';
import { encounter } from '../encounter.ts';
import { gearedStat } from '../fighter.ts';
import { involvedIn, isAttack, namesOf } from '../results.ts';
import { generateFoe } from '../roster/generator.ts';
import type { Outcome } from '../schemas/events.ts';
import type { Check } from '../schemas/result.ts';
import type { Fighter } from '../schemas/state.ts';
import type { ActiveStat } from '../sheet/stats.ts';
import type { OverlordPlay } from '../types.ts';
import { STAT_NAMES } from '../wording.ts';
import { isTied, judged } from './attempts.ts';
import { gradeOf } from './check.ts';
import { Roller, veiledAmong } from './roller.ts';
import { ROWS } from './rows.ts';

export interface Entrant {
  fighter: Fighter;
  stat: ActiveStat;
}

export function rollCheck(
  play: OverlordPlay,
  entrants: Entrant[],
  terms: Omit<Check, 'id' | 'attempts' | 'veiled'>,
): Outcome {
  const attempts = entrants.map(({ fighter, stat }) => ({
    id: fighter.id,
    stat,
    value: gearedStat(fighter, stat),
    roll: 0,
    success: false,
  }));
  const veiled = veiledAmong(entrants.map(({ fighter }) => fighter));
  const roller = new Roller(play, veiled);
  const check = thrown({ id: play.newId(), ...terms, veiled, attempts }, roller);
  return settleCheck(play, check, undefined, roller);
}

/** Classes spent on earlier dice go with them. */
function thrown({ spends, ...check }: Check, roller: Roller): Check {
  const attempts = check.attempts.map((attempt) => ({
    ...attempt,
    roll: roller.check(STAT_NAMES[attempt.stat], attempt.id, ROWS[check.row]),
  }));
  return { ...check, attempts };
}

/** What a check comes to, and what that changes from an earlier working of it. */
export function settleCheck(
  { state }: OverlordPlay,
  check: Check,
  earlier: Check | undefined,
  roller: Roller,
): Outcome {
  let result = judged(check);
  while (isTied(result)) result = judged(thrown(result, roller));

  return {
    result,
    names: namesOf(state, involvedIn(result)),
    grade: gradeOf(result.difficulty),
    rolls: roller.rolls,
    ...shiftEffect(state, result, earlier ? affectedBy(earlier) : [], affectedBy(result)),
  };
}

function affectedBy({ special, attempts }: Check): Id[] {
  return special && attempts[0]?.success ? [special.on] : [];
}

/** Calls up the last check's creature or sends it back, to match the result. True if it did either. */
export function settleSummons(play: OverlordPlay): boolean {
  const { last, characters } = play.state;
  if (!last || isAttack(last) || !last.summon || !last.special) return false;

  const { id, ...creature } = last.summon;
  const summoner = characters[last.special.by];
  const present = id === undefined ? undefined : characters[id];
  if (!summoner || last.attempts[0]?.success === (present !== undefined)) return false;

  if (present) {
    remove(play, [present]);
    play.emit({ type: 'creature.summoned' });
    return true;
  }
  const { side, owner, automatic, foe, banded, veiled } = summoner;
  const sheet = { ...generateFoe(creature), minion: true };
  const ids = encounter.enlist(play, [
    { sheet, side, owner, automatic, foe, banded, veiled, summoned: true, approved: true },
  ]);
  for (const id of Array.isArray(ids) ? ids : []) {
    play.emit({ type: 'creature.summoned', id, by: summoner.id });
    play.emit({ type: 'order.stood', id, order: summoner.standingOrder });
  }
  return true;
}
