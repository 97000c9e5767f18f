import type { Refusal } from '@roundkeeper/protocol';
import { roomForCondition, untilNextTurn } from '../../../encounter/index.ts';
import { encounter } from '../encounter.ts';
import { lacksMana } from '../fighter.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { Fighter } from '../schemas/state.ts';
import type { OverlordPlay } from '../types.ts';
import { STAT_NAMES } from '../wording.ts';
import { unhidden } from './act.ts';
import { MANA_PER_STAT_POINT } from './prices.ts';

/** It takes no action, so the turn goes on. A second boost of a stat adds to the first. */
export function boostStat(
  play: OverlordPlay,
  by: Fighter,
  { stat, points }: CommandOf<'stat.boost'>,
): Refusal | undefined {
  const cost = points * MANA_PER_STAT_POINT;
  const earlier = by.conditions.find(({ untilTurn, effect }) => untilTurn && effect?.[stat]);
  const total = points + (earlier?.effect?.[stat] ?? 0);
  const name = `${STAT_NAMES[stat]} +${total}`;

  const refusal =
    encounter.takeTurn(play, by.id) ??
    lacksMana(by, cost) ??
    roomForCondition([by], earlier?.name ?? name);
  if (refusal) return refusal;

  const condition = { name, effect: { [stat]: total }, ...untilNextTurn(play.state) };
  play.emit({
    type: 'stat.boosted',
    id: by.id,
    name: unhidden(play, by).name,
    stat,
    points,
    paid: { id: by.id, mana: cost },
    ended: earlier && [{ id: by.id, name: earlier.name }],
    gained: [{ id: by.id, condition }],
  });
}
