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

/** "62% hit", or the range of it where the enemies differ. */
export function oddsAcross(
  view: View,
  by: SeenFighter,
  enemies: SeenFighter[],
  strike: Strike,
): string {
  const chances = enemies.flatMap((enemy) => strikeOdds(view, by, enemy, strike)?.hit ?? []);
  if (chances.length === 0) return ownRoll(view, by, strike);

  const [least, most] = [percent(Math.min(...chances)), percent(Math.max(...chances))];
  return `${least === most ? most : `${least.replace('%', '')}–${most}`} hit`;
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
