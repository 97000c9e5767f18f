import * as z from 'zod';
import { levelAt, pointsForLevel } from '../sheet/points.ts';
import { RANKS, type Rank } from '../sheet/ranks.ts';
import { sheet, type Sheet, type SheetDraft } from '../sheet/sheet.ts';
import { diceFor, POINTS_PER_DIE, STATS, type Stats } from '../sheet/stats.ts';

export const archetype = z.enum(['brute', 'guardian', 'skirmisher', 'sniper', 'mage', 'mender']);
export type Archetype = z.infer<typeof archetype>;

export const HIGHEST_FOE_LEVEL = 150;
/** What a starter has to spend, so that a level 1 foe is a match for one. */
const STARTER_POINTS = 100;
/** The most of its points that a foe pays for its ability. */
const ABILITY_SHARE = 0.2;

interface Build extends Pick<SheetDraft, 'role' | 'leaning' | 'reach'> {
  name: string;
  help: string;
  /** Tenths of the points for each stat. What rounding leaves goes to HP. */
  shares: Partial<Stats>;
  ability: { name: string; kind: 'physical' | 'magical' | 'aid'; reach?: 'melee' };
}

export const ARCHETYPES: Record<Archetype, Build> = {
  brute: {
    name: 'Brute',
    help: 'Hits hard from close by.',
    role: 'front-lines',
    shares: { physAtk: 4, physDef: 1, magDef: 2 },
    ability: { name: 'Haymaker', kind: 'physical', reach: 'melee' },
  },
  guardian: {
    name: 'Guardian',
    help: 'Hard to hurt, by blade or spell.',
    role: 'front-lines',
    shares: { physAtk: 2, physDef: 2, magDef: 3 },
    ability: { name: 'Shield Slam', kind: 'physical', reach: 'melee' },
  },
  skirmisher: {
    name: 'Skirmisher',
    help: 'Quick, and dodges everything.',
    role: 'trickster',
    shares: { physAtk: 4, speed: 3 },
    ability: { name: 'Cheap Shot', kind: 'physical', reach: 'melee' },
  },
  sniper: {
    name: 'Sniper',
    help: 'Shoots from afar.',
    role: 'back-row',
    reach: { physical: 'ranged' },
    shares: { physAtk: 4, speed: 3 },
    ability: { name: 'Called Shot', kind: 'physical' },
  },
  mage: {
    name: 'Mage',
    help: 'Attacks with magic, from afar.',
    role: 'caster',
    shares: { magAtk: 4, speed: 3 },
    ability: { name: 'Hex Bolt', kind: 'magical' },
  },
  mender: {
    name: 'Mender',
    help: 'Heals its side.',
    role: 'supporter',
    leaning: 'defence',
    shares: { magAtk: 4, speed: 2 },
    ability: { name: 'Patch Up', kind: 'aid' },
  },
};

export function generateFoe(level: number, kind: Archetype): Sheet {
  return buildFoe(pointsForLevel(level) + STARTER_POINTS, kind);
}

/** Spends exactly so many points, a multiple of ten, the way that the archetype would. */
export function buildFoe(points: number, kind: Archetype): Sheet {
  const { help, shares, ability, ...build } = ARCHETYPES[kind];
  const { rank, cost } = bestRankWithin(points * ABILITY_SHARE);
  const dice = diceFor(points - cost);

  const bought: Partial<Stats> = {};
  let left = points - cost;
  for (const stat of STATS) {
    bought[stat] = Math.floor((dice * (shares[stat] ?? 0)) / 10) * POINTS_PER_DIE;
    left -= bought[stat];
  }
  bought.hp = left;

  const mending = ability.kind === 'aid' ? { healing: Math.ceil(left / 3), uses: 3 } : {};
  const level = levelAt(points);
  return sheet.parse({
    ...build,
    name: level === 1 ? build.name : `Level ${level} ${build.name}`,
    class: build.name,
    bought,
    abilities: [{ ...ability, rank, cost, ...mending }],
  });
}

/** The ranks that a foe can use every turn, each at a fair price, dearest first. */
const PRICES: { rank: Rank; cost: number }[] = ([7, 6, 5, 4, 3, 2] as const).map((rank) => ({
  rank,
  cost: RANKS[rank].most,
}));

function bestRankWithin(points: number): { rank: Rank; cost: number } {
  return PRICES.find(({ cost }) => cost <= points) ?? { rank: 1, cost: RANKS[1].least };
}
