import { refuse, type Refusal } from '@roundkeeper/protocol';
import { keepsNumbers, NOT_FOUND, underWay, withActual } from '../../../encounter/index.ts';
import { encounter } from '../encounter.ts';
import { isDead } from '../fighter.ts';
import { namesOf } from '../results.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { act } from './act.ts';
import { MANA_PER_VITALITY } from './prices.ts';

export function heal(
  play: OverlordPlay,
  by: Fighter,
  command: CommandOf<'vitality.heal'>,
): Refusal | undefined {
  const { rules, characters } = play.state;
  const target = characters[command.target];
  if (!target || (target.hidden && target !== by)) return NOT_FOUND;

  // Healing stops at the maximum, and so does its cost, unless that would tell a secret.
  const points = keepsNumbers(target) ? command.points : Math.min(command.points, target.lost);
  const cost = points * MANA_PER_VITALITY;

  return act(
    play,
    by,
    { kind: 'other', cost },
    {
      aim() {
        if (isDead(target, rules)) {
          return refuse('character_dead', `${target.name} is dead, and beyond healing.`);
        }
        if (target.lost === 0) return refuse('target_unhurt', `${target.name} is unhurt.`);
        if (target.benched && underWay(play.state)) {
          return refuse('sitting_out', `${target.name} is sitting out.`);
        }
        return target;
      },
      perform({ id, name }) {
        play.emit({
          type: 'vitality.healed',
          id,
          name,
          target: target.id,
          names: namesOf(play.state, [target.id]),
          points,
          paid: { id, mana: cost },
          wounds: [
            withActual(encounter.wound(target, target.lost - points, rules), target, points),
          ],
        });
      },
    },
  );
}
