export interface TypedNumber {
  value: number;
  /** Set if it was typed as a change to the present value, as "+5" is. */
  change?: number;
}

/**
 * A whole number as somebody typed it over `present`: "45", "40+5" or "+5". In a field that takes
 * numbers below zero, a leading sign is part of the number.
 */
export function readNumber(typed: string, present: number, min: number): TypedNumber | undefined {
  const sum = typed
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim();
  if (!/^[+-]?\d{1,15}([+-]\d{1,15})*$/.test(sum)) return undefined;

  const total = sum.split(/(?=[+-])/).reduce((so, term) => so + Number(term), 0);
  return min >= 0 && /^[+-]/.test(sum)
    ? { value: present + total, change: total }
    : { value: total };
}

export function rangeProblem(label: string, min: number, max: number): string {
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  return `${label} takes a whole number ${range}.`;
}
