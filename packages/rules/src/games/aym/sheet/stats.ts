export const STATS = ['physAtk', 'physDef', 'magAtk', 'magDef', 'speed', 'hp'] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const STAT_NAMES: Record<Stat, string> = {
  physAtk: 'Phys Atk',
  physDef: 'Phys Def',
  magAtk: 'Mag Atk',
  magDef: 'Mag Def',
  speed: 'Speed',
  hp: 'HP',
};

export const POINTS_PER_DIE = 10;
export const HP_PER_DIE = 10;

export function diceFor(points: number): number {
  return Math.floor(points / POINTS_PER_DIE);
}

export const ATTACK_KINDS = ['physical', 'magical'] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** The pool that makes each kind of attack, and the pool that defends against it. */
export const POOLS: Record<AttackKind, { attack: Stat; defence: Stat }> = {
  physical: { attack: 'physAtk', defence: 'physDef' },
  magical: { attack: 'magAtk', defence: 'magDef' },
};
