import type { NamedClass, Sheet, Stats } from './sheet.ts';
import { STATS } from './stats.ts';

export type Classes = Pick<Sheet, 'racialClasses' | 'racialOthers' | 'jobClasses' | 'jobOthers'>;

export function levelsIn(classes: NamedClass[]): number {
  return classes.reduce((sum, { level }) => sum + level, 0);
}

export function levelOf(sheet: Classes): number {
  const named = levelsIn(sheet.racialClasses) + levelsIn(sheet.jobClasses);
  return named + sheet.racialOthers + sheet.jobOthers;
}

export function statBudget(level: number): number {
  return 6 * level + 30;
}

export function statCap(level: number): number {
  return level + 15;
}

export function pointsIn(stats: Stats): number {
  return STATS.reduce((sum, stat) => sum + stats[stat], 0);
}

export function fullVitality({ hp }: Stats, short: boolean): number {
  return 10 + (short ? Math.floor(hp / 5) : hp);
}

export function fullMana({ mp }: Stats): number {
  return 10 + mp;
}

export function blankSheet(name: string, stats: Stats): Sheet {
  return {
    name,
    epithet: '',
    position: '',
    residence: '',
    alignment: '',
    karma: 0,
    race: 'humanoid',
    stats,
    racialClasses: [],
    racialOthers: 0,
    jobClasses: [],
    jobOthers: 0,
    gear: [],
    moves: [],
  };
}
