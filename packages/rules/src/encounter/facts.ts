import type { FactChange } from './fact-change.ts';

export * from './fact-change.ts';

/** One thing that a sheet says, in the game's words. */
export interface Fact {
  /** "Phys Atk" or "Item Potion" */
  label: string;
  /** "2 dice" */
  value: string;
  /** It makes no difference to a fight. */
  cosmetic?: boolean;
  /** It is whatever somebody wrote, as an epithet or a note is. */
  freeText?: true;
}

/** A fact in somebody's own words, unless there are none. */
export function freeText(label: string, text: string | undefined): Fact[] {
  return text ? [{ label, value: `“${text}”`, cosmetic: true, freeText: true }] : [];
}

export function changedFacts(before: Fact[], after: Fact[]): FactChange[] {
  const gone = without(before, after);
  const changes = without(after, before).map(({ label, value: to }): FactChange => {
    const place = gone.findIndex((fact) => fact.label === label);
    const [was] = place === -1 ? [] : gone.splice(place, 1);
    return was ? { label, from: was.value, to } : { label, to };
  });
  return [...changes, ...gone.map(({ label, value: from }) => ({ label, from }))];
}

export function changesAFight(before: Fact[], after: Fact[]): boolean {
  return [...without(before, after), ...without(after, before)].some(({ cosmetic }) => !cosmetic);
}

export function describeFact({ label, value }: Fact): string {
  return `${label}: ${value}`;
}

/** A sheet can say the same thing twice, so each of `others` accounts for only one of `facts`. */
function without(facts: Fact[], others: Fact[]): Fact[] {
  const unmatched = new Map<string, number>();
  for (const said of others.map(describeFact)) unmatched.set(said, (unmatched.get(said) ?? 0) + 1);

  return facts.filter((fact) => {
    const said = describeFact(fact);
    const left = unmatched.get(said) ?? 0;
    unmatched.set(said, left - 1);
    return left <= 0;
  });
}
