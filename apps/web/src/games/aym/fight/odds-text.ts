import { figure, type Odds } from '@roundkeeper/rules/aym';

const ROUNDING = 1e-12;

/** Never rounds a risk away: only what is sure reads 0% or 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance >= 0.995 && chance < 1 - ROUNDING) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function meanDamage({ meanDamage }: Odds): string {
  return meanDamage < 10 ? meanDamage.toFixed(1) : figure(Math.round(meanDamage));
}

export function chanceText(chance: number, exact: boolean): string {
  return exact ? percent(chance) : `roughly ${percent(chance)}`;
}

export function hitChance({ hit, exact }: Odds): string {
  return chanceText(hit, exact);
}
