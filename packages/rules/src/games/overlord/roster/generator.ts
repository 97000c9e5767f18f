import { blankSheet, pointsIn, statBudget, statCap } from '../sheet/derived.ts';
import type { Creature, CustomMove, NamedClass, Sheet, Stats } from '../sheet/sheet.ts';
import { STATS, type Archetype, type Knack } from '../sheet/stats.ts';

interface Build {
  name: string;
  help: string;
  /** The stats at level 100. Other levels keep their proportions. */
  shape: Stats;
  classes: [name: string, knack: Knack][];
  moves?: CustomMove[];
}

/** The nine stats in the sheet's order: HP, MP, Phys Atk and Def, Evasion, Mag Atk and Def, … */
export function statLine(
  ...[hp, mp, physAtk, physDef, evasion, magAtk, magDef, resistance, special]: NineNumbers
): Stats {
  return { hp, mp, physAtk, physDef, evasion, magAtk, magDef, resistance, special };
}
type NineNumbers = [number, number, number, number, number, number, number, number, number];

export const BUILDS: Record<Archetype, Build> = {
  brute: {
    name: 'Brute',
    help: 'Hits hard and lasts, but is slow and weak to magic.',
    shape: statLine(110, 35, 110, 90, 60, 45, 55, 70, 55),
    classes: [
      ['Mauler', 'weapons'],
      ['Thickhide', 'guarding'],
    ],
  },
  skirmisher: {
    name: 'Skirmisher',
    help: 'Acts first and is hard to hit, but folds when caught.',
    shape: statLine(60, 55, 100, 55, 110, 50, 60, 65, 75),
    classes: [
      ['Stalker', 'weapons'],
      ['Tumbler', 'guarding'],
    ],
  },
  guardian: {
    name: 'Guardian',
    help: 'Shrugs off blade and spell alike.',
    shape: statLine(100, 40, 85, 110, 50, 25, 95, 85, 40),
    classes: [
      ['Sentinel', 'guarding'],
      ['Halberdier', 'weapons'],
    ],
  },
  caster: {
    name: 'Caster',
    help: 'Has the mana to strike several at once, and little armour.',
    shape: statLine(55, 105, 25, 45, 55, 110, 85, 70, 80),
    classes: [
      ['Hexer', 'spells'],
      ['Abjurer', 'guarding'],
    ],
  },
  summoner: {
    name: 'Summoner',
    help: 'Fights through Special attacks for as long as its mana holds.',
    shape: statLine(65, 100, 25, 55, 55, 80, 70, 70, 110),
    classes: [
      ['Binder', 'talents'],
      ['Occultist', 'spells'],
    ],
    moves: [{ kind: 'attack', name: 'Loose the Pack', cost: 15, stat: 'special', reach: 'three' }],
  },
};

/** A foe that spends exactly its level's budget, and is the same every time. */
export function generateFoe({
  level,
  archetype,
  name = BUILDS[archetype].name,
}: Omit<Creature, 'name'> & { name?: string }): Sheet {
  const { shape, classes, moves = [] } = BUILDS[archetype];

  const jobClasses: NamedClass[] = [];
  let levelsLeft = level;
  for (const [className, knack] of classes) {
    const taken = Math.min(levelsLeft, 15);
    if (taken > 0) jobClasses.push({ name: className, level: taken, knack });
    levelsLeft -= taken;
  }
  const sheet = blankSheet(name, statsFor(level, shape));
  return { ...sheet, jobClasses, jobOthers: levelsLeft, moves };
}

/** Where the builder starts: level 100, with the budget spread evenly. */
export function newSheet(): Sheet {
  const even = statLine(1, 1, 1, 1, 1, 1, 1, 1, 1);
  const jobClasses = [{ name: 'Adventurer', level: 15 }];
  return { ...blankSheet('', statsFor(100, even)), jobClasses, jobOthers: 85 };
}

/** Spreads a level's budget over the stats in the given proportions, within the cap. */
export function statsFor(level: number, shape: Stats): Stats {
  const budget = statBudget(level);
  const cap = statCap(level);
  const stats = { ...shape };
  for (const stat of STATS) {
    stats[stat] = Math.min(cap, Math.floor((shape[stat] * budget) / pointsIn(shape)));
  }

  // What rounding and the cap left over goes to the best stats that have room.
  let spare = budget - pointsIn(stats);
  for (const stat of STATS.toSorted((a, b) => shape[b] - shape[a])) {
    const added = Math.min(spare, cap - stats[stat]);
    stats[stat] += added;
    spare -= added;
  }
  return stats;
}
