/** Made when first used, since it would hold up every page's start. */
let grouped: Intl.NumberFormat | undefined;

/** How far from 1 a sum of chances can drift and still be a certainty. */
const ROUNDING = 1e-12;

export function figure(amount: number): string {
  if (amount < 1_000 && amount >= 0) return String(amount);
  grouped ??= new Intl.NumberFormat('en');
  return grouped.format(amount);
}

/** With a true minus sign, which a screen reader speaks. */
export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${figure(Math.abs(amount))}`;
}

export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

/** A chance that would round to 0% or 100%, though it is not sure. */
export function isExtreme(chance: number): boolean {
  return (chance > 0 && chance < 0.005) || (chance >= 0.995 && chance < 1 - ROUNDING);
}

/** Never rounds a risk away: only what is sure reads 0% or 100%. */
export function percent(chance: number): string {
  if (isExtreme(chance)) return chance < 0.5 ? '<1%' : '>99%';
  return `${Math.round(chance * 100)}%`;
}
