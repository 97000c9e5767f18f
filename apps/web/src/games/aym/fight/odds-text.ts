import { isExtreme, percent } from '@roundkeeper/rules';
import { figure, type Odds } from '@roundkeeper/rules/games/aym';

const UNLIKELY = 0.001;

export function meanDamage({ meanDamage }: Odds): string {
  return meanDamage < 10 ? meanDamage.toFixed(1) : figure(Math.round(meanDamage));
}

/** A bell curve is never sure, and "<1%" is rough enough as it is. */
export function chanceText(chance: number, exact: boolean): string {
  if (exact) return percent(chance);
  const unsure = Math.min(Math.max(chance, UNLIKELY), 1 - UNLIKELY);
  return isExtreme(unsure) ? percent(unsure) : `roughly ${percent(unsure)}`;
}

export function hitChance({ hit, exact }: Odds): string {
  return chanceText(hit, exact);
}

/** The chance on the easiest of several targets, which is "at best" only if they differ. */
export function bestChance(odds: Odds[]): string | undefined {
  const [best, ...others] = odds.toSorted((a, b) => b.hit - a.hit).map(hitChance);
  return best && `${best} to hit${others.some((other) => other !== best) ? ' at best' : ''}`;
}
