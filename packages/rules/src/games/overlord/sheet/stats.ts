/** The stats that dice are rolled against, and that mana and Sasuga points can change. */
export const ACTIVE_STATS = [
  'physAtk',
  'physDef',
  'evasion',
  'magAtk',
  'magDef',
  'resistance',
  'special',
] as const;
export type ActiveStat = (typeof ACTIVE_STATS)[number];

export const STATS = ['hp', 'mp', ...ACTIVE_STATS] as const;
export type Stat = (typeof STATS)[number];

export const ATTACK_STATS = ['physAtk', 'magAtk', 'special'] as const;
export type AttackStat = (typeof ATTACK_STATS)[number];

export const RACES = ['humanoid', 'demihuman', 'heteromorph'] as const;
export type Race = (typeof RACES)[number];

export const RACE_NAMES: Record<Race, string> = {
  humanoid: 'Humanoid',
  demihuman: 'Demi-human',
  heteromorph: 'Heteromorph',
};

/** What a class is good for. It decides only whether the class is offered doubled. */
export const KNACKS = ['weapons', 'spells', 'guarding', 'talents'] as const;
export type Knack = (typeof KNACKS)[number];

export const KNACK_NAMES: Record<Knack, string> = {
  weapons: 'weapon attacks',
  spells: 'spell attacks',
  guarding: 'defending',
  talents: 'Special rolls',
};

/** Whom an attack reaches: one target, up to three, every enemy, or one target at a time twice. */
export const REACHES = ['one', 'three', 'all', 'twice'] as const;
export type Reach = (typeof REACHES)[number];

export const ARCHETYPES = ['brute', 'skirmisher', 'guardian', 'caster', 'summoner'] as const;
export type Archetype = (typeof ARCHETYPES)[number];
