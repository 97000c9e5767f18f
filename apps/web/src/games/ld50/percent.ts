/** Chances on a d20, even with a reroll, are exact in two decimal places. */
export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(2))}%`;
}
