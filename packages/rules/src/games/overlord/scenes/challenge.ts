import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { find, heldUp, NOT_FOUND, underWay } from '../../../encounter/index.ts';
import { controls, type Viewer } from '../../../game/index.ts';
import { gradeOf } from '../checks/check.ts';
import { rollCheck, type Entrant } from '../checks/settle.ts';
import { cannotAct } from '../moves/act.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Fighter } from '../schemas/state.ts';
import type { ActiveStat } from '../sheet/stats.ts';
import type { Field, OverlordPlay } from '../types.ts';
import { STAT_NAMES } from '../wording.ts';

type Challenge = Omit<CommandOf<'challenge.roll'>, 'difficulty'> & { difficulty?: number };

/** A challenge for one or for a group, or two characters against each other. All are on the d100. */
export function challenge(
  play: OverlordPlay,
  command: CommandOf<'contest.roll'> | Challenge,
): Refusal | undefined {
  const entrants: Entrant[] = [];
  for (const { character, stat } of command.entrants) {
    const fighter = find(play, character);
    if (!fighter) return NOT_FOUND;
    if (entrants.some((other) => other.fighter === fighter)) {
      return refuse('repeated_character', `${fighter.name} is named twice.`, 'invalid');
    }
    const refusal = cannotAct(fighter) ?? heldUp(play.state);
    if (refusal) return refusal;
    entrants.push({ fighter, stat });
  }

  const terms =
    command.type === 'contest.roll'
      ? { difficulty: 0, opposed: { winner: null } }
      : { difficulty: command.difficulty ?? 0 };
  const outcome = rollCheck(play, entrants, { what: command.what, row: 'high', ...terms });
  play.emit({ type: 'result.rolled', ...outcome });
}

export function callCheck(play: OverlordPlay, command: CommandOf<'check.set'>): undefined {
  const call = command.challenge;
  const challenge = call && { ...call, grade: gradeOf(call.difficulty), answered: [] };
  play.emit({ type: 'check.set', challenge });
}

/** Each character has one try at the check that is called for. */
export function answerCall(
  play: OverlordPlay,
  { id, name }: Fighter,
  chosen: ActiveStat | undefined,
): Refusal | undefined {
  const call = play.state.challenge;
  if (!call) return refuse('no_check_called', 'No check is called for.', 'stale');
  if (call.answered.includes(id)) {
    return refuse('check_answered', `${name} has rolled for that already.`, 'stale');
  }
  if (call.stat && chosen && chosen !== call.stat) {
    return refuse('wrong_stat', `That check is on ${STAT_NAMES[call.stat]}.`, 'stale');
  }

  play.emit({ type: 'check.answered', id });
  const entrants = [{ character: id, stat: call.stat ?? chosen ?? 'special' }];
  const { difficulty, task } = call;
  return challenge(play, { type: 'challenge.roll', entrants, difficulty, what: task || undefined });
}

/**
 * A player needs nobody's leave to roll a check for their own characters. In a fight they do, since
 * it would end everybody's chance to amend the last attack.
 */
export function rollsFreely(field: Field, viewer: Viewer, entrants: { character: Id }[]): boolean {
  const fighters = entrants.map(({ character }) => field.characters[character]);
  return !underWay(field) && fighters.every((fighter) => fighter && controls(viewer, fighter));
}
