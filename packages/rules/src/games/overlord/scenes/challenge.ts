import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { find, heldUp, NOT_FOUND, underWay } from '../../../encounter/index.ts';
import { controls, type Viewer } from '../../../game/index.ts';
import { rollCheck, type Entrant } from '../checks/settle.ts';
import { cannotAct } from '../moves/act.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Field, OverlordPlay } from '../types.ts';

/** A challenge for one or for a group, or two characters against each other. All are on the d100. */
export function challenge(
  play: OverlordPlay,
  command: CommandOf<'challenge.roll' | 'contest.roll'>,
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

/**
 * A player needs nobody's leave to roll a check for their own characters. In a fight they do, since
 * it would end everybody's chance to amend the last attack.
 */
export function rollsFreely(field: Field, viewer: Viewer, entrants: { character: Id }[]): boolean {
  const fighters = entrants.map(({ character }) => field.characters[character]);
  return !underWay(field) && fighters.every((fighter) => fighter && controls(viewer, fighter));
}
