import { LIMITS } from '@roundkeeper/protocol';

const ROOM_FOR_NUMBER = ' 1000'.length;

/** Hands out names that differ from those taken: Skeleton, Skeleton 2, Skeleton 3. */
export function namer(taken: { name: string }[]): (wanted: string) => string {
  const names = new Set(taken.map(({ name }) => name));

  return (wanted) => {
    const stem = wanted.slice(0, LIMITS.name - ROOM_FOR_NUMBER).replace(/\p{Cs}$/u, '');
    let name = wanted;
    for (let number = 2; names.has(name); number++) name = `${stem} ${number}`;
    names.add(name);
    return name;
  };
}

/** Gives each name as it was first spelled, so that "the  gate." is "The Gate". */
export function speller(known: string[] = []): (typed: string) => string {
  const spellings = new Map<string, string>();
  const spell = (typed: string) => {
    const bare = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '');
    if (!spellings.has(bare)) spellings.set(bare, typed);
    return spellings.get(bare) ?? typed;
  };
  known.forEach(spell);
  return spell;
}

const MOST_NAMED = 4;

/** "Vex", "Vex and Ilse", or "Vex, Ilse, Orrin and 5 others". */
export function listed(names: string[]): string {
  const shown =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]
      : names;
  const last = shown.at(-1) ?? 'nobody';
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${last}` : last;
}

/** A line for a ruling's detail with every name, if `listed` leaves some out. */
export function inFull(names: string[]): string[] {
  return names.length > MOST_NAMED ? [`All ${names.length}: ${names.join(', ')}`] : [];
}
