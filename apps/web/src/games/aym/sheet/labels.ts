import { STAT_NAMES, STATS, type Sheet, type Stat } from '@roundkeeper/rules/aym';

export const PROFILE_FIELDS: { key: keyof Sheet['profile']; label: string }[] = [
  { key: 'age', label: 'Age' },
  { key: 'species', label: 'Species' },
  { key: 'gender', label: 'Gender' },
  { key: 'height', label: 'Height' },
  { key: 'weight', label: 'Weight' },
  { key: 'hair', label: 'Hair colour' },
  { key: 'eyes', label: 'Eye colour' },
  { key: 'skin', label: 'Skin colour' },
  { key: 'alignment', label: 'Alignment' },
];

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
