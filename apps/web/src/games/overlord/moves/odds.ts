import { isExtreme, percent } from '@roundkeeper/rules';
import {
  chanceOn,
  strikeOdds,
  type SeenFighter,
  type Strike,
  type View,
} from '@roundkeeper/rules/games/overlord';

/** Against a veiled foe, only the attacker's own roll can be reckoned. */
function ownRoll(view: View, by: SeenFighter, { stat }: Strike): string {
  return `${percent(chanceOn(view, by, stat))} to roll under`;
}

/** "40–62%". A dash beside "<" or ">" would read as an arrow, so those ranges are put in words. */
export function rangeOf(chances: number[]): string {
  const [least, most] = [Math.min(...chances), Math.max(...chances)];
  if (percent(least) === percent(most)) return percent(most);

  const shown = (chance: number) =>
    Math.round(100 * (isExtreme(chance) ? Math.min(Math.max(chance, 0.01), 0.99) : chance));
  if (shown(least) === shown(most)) return `about ${shown(most)}%`;
  return isExtreme(least) || isExtreme(most)
    ? `${percent(least)} to ${percent(most)}`
    : `${shown(least)}–${percent(most)}`;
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
