import { refuse, type Refusal } from '@roundkeeper/protocol';
import { find, heldUp, NOT_FOUND } from '../../../encounter/index.ts';
import { rollCheck, type Entrant } from '../checks/settle.ts';
import { cannotStir } from '../moves/act.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { OverlordPlay } from '../types.ts';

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
    const refusal = cannotStir(fighter) ?? heldUp(play.state);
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
