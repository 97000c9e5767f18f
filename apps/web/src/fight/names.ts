/** A name in the order in which it gives way when there is no room. The number never does. */
export interface NameParts {
  /** The leading words that another kind of combatant has too. */
  shared: string;
  own: string;
  number: string;
}

const NUMBER = / \d+$/;

/** "Skeleton", "Skeleton Frost" and "Skeleton Frost Mage". */
function openings(stem: string): string[] {
  const words = stem.split(' ');
  return words.map((_, last) => words.slice(0, last + 1).join(' '));
}

/** Parts names so that, cut short, "Skeleton Archer 10" still differs from "Skeleton Warrior 10". */
export function nameParter(names: string[]): (name: string) => NameParts {
  const stems = new Set(names.map((name) => name.replace(NUMBER, '')));
  const kinds = new Map<string, number>();
  for (const opening of [...stems].flatMap(openings)) {
    kinds.set(opening, (kinds.get(opening) ?? 0) + 1);
  }

  return (name) => {
    const stem = name.replace(NUMBER, '');
    const isShared = (opening: string) => opening !== stem && (kinds.get(opening) ?? 0) > 1;
    const shared = openings(stem).findLast(isShared) ?? '';
    return { shared, own: stem.slice(shared.length), number: name.slice(stem.length) };
  };
}
