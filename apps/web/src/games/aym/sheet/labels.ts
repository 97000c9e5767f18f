import {
  PROFILE_NAMES,
  PROFILE_PARTS,
  STAT_NAMES,
  STATS,
  type Stat,
} from '@roundkeeper/rules/games/aym';

export const PROFILE_FIELDS = PROFILE_PARTS.map((key) => ({ key, label: PROFILE_NAMES[key] }));

export const STAT_USES: Record<Stat, string> = {
  physAtk: 'Fists, blades and bullets',
  physDef: 'Defends against physical attacks',
  magAtk: 'Spells and stranger things',
  magDef: 'Defends against magical attacks',
  speed: 'Goes first, and dodges either kind',
  hp: 'Each die is 10 HP',
};

export const STAT_OPTIONS = STATS.map((value) => ({ value, label: STAT_NAMES[value] }));

export const REACH_OPTIONS = [
  { value: 'melee', label: 'Melee' },
  { value: 'ranged', label: 'Ranged' },
] as const;
