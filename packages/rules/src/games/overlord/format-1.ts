/* What format 1 left out of Overlord's events. Its figures and words here never change. */

import type { Roll } from '@roundkeeper/protocol';
import { withRollers } from '../../encounter/format-1.ts';
import { isAttack, shiftOn } from './results.ts';
import type { Event, EventOf, Outcome, Spent, Working } from './schemas/events.ts';
import type { Attack, Result } from './schemas/result.ts';
import type { State } from './schemas/state.ts';
import type { CustomMove } from './sheet/sheet.ts';
import { STAT_NAMES } from './wording.ts';

const MARGINS = { low: 2, mid: 4, high: 10 };
const DIVISORS = { low: 5, mid: 10, high: 10 };
const LOWERED_PER_DEGREE = 10;
const SASUGA_ROUNDS = 3;

/** For difficulties from −60 to 60, in tens. */
const GRADES = [
  'Mundane',
  'Elementary',
  'Very Easy',
  'Easy',
  'Routine',
  'Ordinary',
  'Challenging',
  'Difficult',
  'Hard',
  'Very Hard',
  'Absurd',
  'Improbable',
  'Impossible',
];

const REACHES = {
  one: 'One target',
  three: 'Up to three targets',
  all: 'Every enemy',
  twice: 'Two attacks',
};

export const fromFormat1 = {
  event: upgrade,
  state: (state: State): State => (state.last ? { ...state, last: withWhat(state.last) } : state),
};

/** What an event holds already is spread last, and so stands. */
function upgrade(event: Event): Event {
  switch (event.type) {
    case 'result.rolled':
    case 'result.overruled':
    case 'result.landed':
      return withFigures(event);
    case 'result.amended':
      return { ...withFigures(event), spends: event.spends.map(withLevel) };
    case 'turn.deferred':
      return { stat: event.kind === 'physical' ? 'evasion' : 'special', ...event };
    case 'move.priced':
      return { description: describe(event.move), ...event };
    case 'sasuga.spent':
      return event.gained ? { rounds: SASUGA_ROUNDS, ...event } : event;
    case 'combatants.joined':
      return withPrices(event);
    case 'initiative.ranked':
      return withRollers(event);
    default:
      return event;
  }
}

function withFigures<E extends Outcome>(event: E): E {
  if (event.workings ?? event.grade) return event;

  const result = withWhat(event.result);
  const figures = isAttack(result)
    ? { workings: workingsOf(result) }
    : { grade: GRADES[(result.difficulty + 60) / 10] };
  return { ...event, ...figures, result, rolls: event.rolls.map(withUnder) };
}

/** Only a Special action could be a named move. Any other check's `move` was somebody's words. */
function withWhat(result: Result): Result {
  if (isAttack(result) || result.special || result.move === undefined) return result;
  const { move: what, ...check } = result;
  return { ...check, what };
}

function withUnder(roll: Roll): Roll {
  return roll.label === 'Damage' ? roll : { ...roll, under: true };
}

function workingsOf(attack: Attack): Working[] {
  const divisor = DIVISORS[attack.row];

  return attack.swings.flatMap(({ roll, targets }, swing) => {
    const stat = attack.attack + shiftOn(attack, 'attackStat', swing);
    const rolled = roll + shiftOn(attack, 'attackRoll', swing);
    const degrees = Math.floor((stat - rolled) / MARGINS[attack.row]);
    return targets.map(({ id, defence }) => ({
      degrees,
      lowered: attack.firm ? 0 : LOWERED_PER_DEGREE * degrees,
      bonus: Math.floor((attack.attack + shiftOn(attack, 'damageStat', swing)) / divisor),
      soak: Math.ceil((defence + shiftOn(attack, 'defence', swing, id)) / divisor),
    }));
  });
}

function withLevel(spend: Spent): Spent {
  return spend.doubled ? { level: Math.abs(spend.shift) / 2, ...spend } : spend;
}

function withPrices(event: EventOf<'combatants.joined'>): Event {
  const declared = event.combatants
    .flatMap(({ owner, sheet }) => (owner === null ? [] : sheet.moves))
    .map((move) => ({
      brief: `${move.name} at ${move.cost} mana`,
      full: `${move.name}. ${describe(move)}`,
    }));
  return declared.length > 0 ? { declared, ...event } : event;
}

function describe(move: CustomMove): string {
  if (move.kind === 'summon') {
    const { creature } = move;
    return `A Special check that summons ${creature.name}, a level-${creature.level} ${creature.archetype}`;
  }

  const { effect } = move;
  const rounds = effect?.rounds === 1 ? '1 round' : `${effect?.rounds.toLocaleString('en')} rounds`;
  const gift = effect && `${effect.name} for ${rounds}`;
  if (move.kind === 'action') return `A Special check${gift ? ` that gives ${gift}` : ''}`;

  const {
    stat,
    reach,
    avoid = 'evasion',
    defence = stat === 'magAtk' ? 'magDef' : 'physDef',
  } = move;
  const meeting = `${STAT_NAMES[stat]} against ${STAT_NAMES[avoid]} and ${STAT_NAMES[defence]}`;
  return `${REACHES[reach]}: ${meeting}${gift ? `, giving ${gift}` : ''}`;
}
