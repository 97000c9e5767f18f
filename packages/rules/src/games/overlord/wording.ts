import { counted } from '../../game/index.ts';
import { defenceAgainst, REACH, type Strike } from './attack/strike.ts';
import type { CustomMove, Effect } from './sheet/sheet.ts';
import { STAT_NAMES } from './sheet/stats.ts';

/** A term in a sum: a true minus sign, which a screen reader speaks, and never a plus. */
export function term(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

function lasting({ name, rounds }: Effect): string {
  return `${name} for ${counted(rounds, 'round')}`;
}

export function describeMove(move: CustomMove): string {
  if (move.kind === 'summon') {
    const { name, level, archetype } = move.creature;
    return `A Special check that summons ${name}, a level-${level} ${archetype}`;
  }
  if (move.kind === 'action') {
    return `A Special check${move.effect ? ` that gives ${lasting(move.effect)}` : ''}`;
  }
  return describeStrike(move);
}

export function describeStrike(strike: Strike): string {
  const { stat, reach = 'one', avoid = 'evasion', effect } = strike;
  const meets = `${STAT_NAMES[avoid]} and ${STAT_NAMES[defenceAgainst(strike)]}`;
  const gives = effect ? `, giving ${lasting(effect)}` : '';
  return `${REACH[reach].name}: ${STAT_NAMES[stat]} against ${meets}${gives}`;
}
