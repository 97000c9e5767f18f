import type { Stat, Stats } from './stats.ts';

export const ROLE_IDS = ['front-lines', 'back-row', 'caster', 'supporter', 'trickster'] as const;
export type Role = (typeof ROLE_IDS)[number];

/** Which of two stats gets the ten points that a role leaves to the player. */
export const LEANINGS = ['attack', 'defence'] as const;
export type Leaning = (typeof LEANINGS)[number];

interface RoleRow {
  name: string;
  about: string;
  stats: Stats;
  choice?: Record<Leaning, Stat>;
}

const CHOSEN_POINTS = 10;
const MAGIC = { attack: 'magAtk', defence: 'magDef' } as const;
const PHYSICAL = { attack: 'physAtk', defence: 'physDef' } as const;

export const ROLES: Record<Role, RoleRow> = {
  'front-lines': {
    name: 'Front Lines',
    about: 'Hits hard, takes hits, has no magic.',
    stats: { physAtk: 20, physDef: 20, magAtk: 0, magDef: 0, speed: 10, hp: 20 },
  },
  'back-row': {
    name: 'Back Row',
    about: 'A strong arm behind a thin guard.',
    stats: { physAtk: 20, physDef: 10, magAtk: 0, magDef: 0, speed: 10, hp: 10 },
    choice: MAGIC,
  },
  caster: {
    name: 'Caster',
    about: 'All magic, and no answer to a fist.',
    stats: { physAtk: 0, physDef: 0, magAtk: 10, magDef: 10, speed: 10, hp: 10 },
    choice: MAGIC,
  },
  supporter: {
    name: 'Supporter',
    about: 'Quick, sturdy and there for the others.',
    stats: { physAtk: 0, physDef: 0, magAtk: 10, magDef: 10, speed: 20, hp: 20 },
    choice: PHYSICAL,
  },
  trickster: {
    name: 'Trickster',
    about: 'Goes first, and would rather not be hit.',
    stats: { physAtk: 10, physDef: 0, magAtk: 0, magDef: 0, speed: 20, hp: 10 },
    choice: MAGIC,
  },
};

/** The points in a stat that come free with the role. */
export function startingPoints(of: { role: Role; leaning: Leaning }, stat: Stat): number {
  const { stats, choice } = ROLES[of.role];
  return stats[stat] + (choice?.[of.leaning] === stat ? CHOSEN_POINTS : 0);
}
