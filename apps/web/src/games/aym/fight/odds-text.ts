import { percent } from '@roundkeeper/rules';
import { figure, type Odds } from '@roundkeeper/rules/aym';

export function meanDamage({ meanDamage }: Odds): string {
  return meanDamage < 10 ? meanDamage.toFixed(1) : figure(Math.round(meanDamage));
}

export function chanceText(chance: number, exact: boolean): string {
  return exact ? percent(chance) : `roughly ${percent(chance)}`;
}

export function hitChance({ hit, exact }: Odds): string {
  return chanceText(hit, exact);
}
