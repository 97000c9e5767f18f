import { percent } from '@roundkeeper/rules';
import {
  chanceOn,
  strikeOdds,
  type SeenFighter,
  type Strike,
  type View,
} from '@roundkeeper/rules/overlord';

/** Against a veiled foe, only the attacker's own roll can be reckoned. */
function ownRoll(view: View, by: SeenFighter, { stat }: Strike): string {
  return `${percent(chanceOn(view, by, stat))} to roll under`;
}

/** "40–62%". A dash beside "<" or ">" would read as an arrow, so those ranges are put in words. */
export function rangeOf(chances: number[]): string {
  const [least, most] = [percent(Math.min(...chances)), percent(Math.max(...chances))];
  if (least === most) return most;

  const unsigned = (text: string) => text.replace(/^[<>]/, '');
  if (unsigned(least) === unsigned(most)) return `about ${unsigned(most)}`;
  return /[<>]/.test(least + most) ? `${least} to ${most}` : `${least.replace('%', '')}–${most}`;
}

/** "62% hit", or the range of it where the enemies differ. */
export function oddsAcross(
  view: View,
  by: SeenFighter,
  enemies: SeenFighter[],
  strike: Strike,
): string {
  const chances = enemies.flatMap((enemy) => strikeOdds(view, by, enemy, strike)?.hit ?? []);
  return chances.length === 0 ? ownRoll(view, by, strike) : `${rangeOf(chances)} hit`;
}

export function oddsAgainst(
  view: View,
  by: SeenFighter,
  target: SeenFighter | undefined,
  strike: Strike,
): string {
  const odds = target && strikeOdds(view, by, target, strike);
  if (!odds) return ownRoll(view, by, strike);
  if (odds.hit === 0) return 'Cannot hit';
  return `${percent(odds.hit)} for about ${Math.round(odds.meanDamage / odds.hit)}`;
}
