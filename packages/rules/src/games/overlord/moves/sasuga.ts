import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import {
  forRounds,
  isStanding,
  NOT_FOUND,
  roomForCondition,
  underWay,
  type Condition,
} from '../../../encounter/index.ts';
import { namesOf } from '../results.ts';
import type { CommandOf } from '../schemas/commands.ts';
import type { EventOf } from '../schemas/events.ts';
import type { Fighter } from '../schemas/state.ts';
import { ACTIVE_STATS, type ActiveStat } from '../sheet/stats.ts';
import type { OverlordPlay } from '../types.ts';
import { STAT_NAMES } from '../wording.ts';
import { cannotAct } from './act.ts';
import { isHalved, isRaised, opposes, SASUGA } from './sasuga-uses.ts';

type Use = CommandOf<`sasuga.${'coup' | 'halve' | 'raise' | 'cancel' | 'foil'}`>;
type Bought = Pick<EventOf<'sasuga.spent'>, 'gained' | 'rounds' | 'ended' | 'coup' | 'foiled'> & {
  on: Id;
};

const SWITCHED_OFF = refuse('house_rule_off', 'Sasuga points are switched off at this table.');

const HALVED = 'Sasuga: halved';
const raiseOf = (stat: ActiveStat) => `Sasuga: ${STAT_NAMES[stat]} +${SASUGA.bonus}`;
export const SASUGA_CONDITIONS = [HALVED, ...ACTIVE_STATS.map(raiseOf)];

export function award(play: OverlordPlay, { id, name, hidden }: Fighter): Refusal | undefined {
  if (!play.state.rules.sasuga) return SWITCHED_OFF;
  play.emit({ type: 'sasuga.awarded', id, name, secret: hidden || undefined });
}

/** A point can be spent at any time, and takes no action. */
export function spendPoint(play: OverlordPlay, by: Fighter, use: Use): Refusal | undefined {
  if (!play.state.rules.sasuga) return SWITCHED_OFF;
  if (by.sasuga === 0) return refuse('no_sasuga_point', `${by.name} has no Sasuga point.`);

  const bought = cannotAct(by) ?? buy(play, by, use);
  if (isRefusal(bought)) return bought;

  const { on, ...changes } = bought;
  const names = namesOf(play.state, [on]);
  play.emit({ type: 'sasuga.spent', id: by.id, name: by.name, names, ...changes });
}

function buy(play: OverlordPlay, by: Fighter, use: Use): Bought | Refusal {
  const { characters, coup } = play.state;

  if (use.type === 'sasuga.coup') {
    return { on: by.id, coup: { id: play.newId(), by: by.id, name: by.name, text: use.text } };
  }
  if (use.type === 'sasuga.foil') {
    if (coup?.id !== use.coup) {
      return refuse('coup_settled', 'That coup can no longer be cancelled.', 'stale');
    }
    if (characters[coup.by]?.side === by.side) {
      return refuse('not_opposed', 'Only an opposing point cancels it.');
    }
    return { on: by.id, coup, foiled: true };
  }
  if (use.type === 'sasuga.raise') {
    if (isRaised(by, use.stat)) {
      return refuse(
        'does_not_stack',
        `${by.name}'s ${STAT_NAMES[use.stat]} is already raised, and raises do not stack.`,
      );
    }
    const name = raiseOf(use.stat);
    return lasting(play, by, { name, effect: { [use.stat]: SASUGA.bonus, raised: 1 } });
  }

  const target = characters[use.target];
  if (!target || target.hidden) return NOT_FOUND;
  if (use.type === 'sasuga.cancel') {
    const condition = target.conditions.find(({ name }) => name === use.condition);
    if (!condition) {
      return refuse('condition_ended', `${target.name} no longer has ${use.condition}.`, 'stale');
    }
    if (!opposes(by, target, condition)) {
      return refuse('not_opposed', 'Only an opposing point cancels it.');
    }
    return { on: target.id, ended: [{ id: target.id, name: condition.name }] };
  }
  if (target.side === by.side || !isStanding(target)) {
    return refuse('target_not_enemy', `${target.name} is not a standing foe of ${by.name}.`);
  }
  if (isHalved(target)) {
    return refuse('does_not_stack', `${target.name} is already halved, and that does not stack.`);
  }
  return lasting(play, target, { name: HALVED, effect: { halved: 1 } });
}

function lasting({ state }: OverlordPlay, bearer: Fighter, what: Condition): Bought | Refusal {
  if (!underWay(state)) return refuse('no_fight', 'Outside a fight, a Sasuga point buys a coup.');
  const condition = { ...what, ...forRounds(state, SASUGA.rounds) };
  return (
    roomForCondition([bearer], what.name) ?? {
      on: bearer.id,
      gained: [{ id: bearer.id, condition }],
      rounds: SASUGA.rounds,
    }
  );
}
