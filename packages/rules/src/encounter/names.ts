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
