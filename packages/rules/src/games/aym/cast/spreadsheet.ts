import type { Cells, Column } from '../../../encounter/kit.ts';
import { RANK_NUMBERS, RANKS } from '../sheet/ranks.ts';
import { leaning, role } from '../sheet/enums.ts';
import { ROLES, startingPoints } from '../sheet/roles.ts';
import { pointsIn } from '../sheet/points.ts';
import { ability, sheet, type Sheet } from '../sheet/sheet.ts';
import { STAT_NAMES, STATS, type Stat } from '../sheet/stats.ts';

const STAT_ALIASES: Record<Stat, string[]> = {
  physAtk: ['Physical Attack'],
  physDef: ['Physical Defence', 'Physical Defense'],
  magAtk: ['Magical Attack', 'Magic Attack'],
  magDef: ['Magical Defence', 'Magical Defense', 'Magic Defence', 'Magic Defense'],
  speed: ['Spd'],
  hp: ['Health', 'Hit Points'],
};

/** A stat's cell holds its whole points, the role's included. */
export const columns: Column[] = [
  { key: 'name', header: 'Name', kind: 'text', required: true },
  { key: 'class', header: 'Class', kind: 'text' },
  { key: 'role', header: 'Role', kind: 'text', required: true },
  { key: 'leaning', header: 'Leaning', aliases: ['Choice'], kind: 'text' },
  ...STATS.map((key): Column => ({
    key,
    header: STAT_NAMES[key],
    aliases: STAT_ALIASES[key],
    kind: 'integer',
    otherwise: 'each foe has there what its role starts with',
  })),
  { key: 'ability', header: 'Ability', kind: 'text' },
  { key: 'rank', header: 'Rank', kind: 'text', partOf: 'ability' },
  {
    key: 'cost',
    header: 'Cost',
    kind: 'integer',
    partOf: 'ability',
    otherwise: 'abilities cost 0',
  },
  {
    key: 'kind',
    header: 'Kind',
    kind: 'text',
    partOf: 'ability',
    otherwise: 'abilities are physical',
  },
  { key: 'more', header: 'More (JSON)', kind: 'text' },
];

/** What has no column of its own travels as JSON, so that a round trip loses nothing. */
const more = sheet.pick({
  profile: true,
  reach: true,
  abilities: true,
  skills: true,
  inventory: true,
});

export function toCells(foe: Sheet): Cells {
  const { name, profile, reach, abilities, skills, inventory } = foe;
  const [first] = abilities;
  const leaveOutBlanks = (_: string, value: unknown) => (value === '' ? undefined : value);

  return {
    name,
    class: foe.class,
    role: ROLES[foe.role].name,
    leaning: foe.leaning,
    ...Object.fromEntries(STATS.map((stat) => [stat, pointsIn(foe, stat)])),
    ...(first && {
      ability: first.name,
      rank: RANKS[first.rank].name,
      cost: first.cost,
      kind: first.kind,
    }),
    more: JSON.stringify({ profile, reach, abilities, skills, inventory }, leaveOutBlanks),
  };
}

export function fromCells(cells: Cells): unknown {
  const rest = readMore(cells.more);
  const [first, ...others] = rest?.abilities ?? [];
  const chosen = roleIn(cells);

  const named = cells.ability !== undefined && {
    ...first,
    name: cells.ability,
    rank:
      RANK_NUMBERS.find((n) => [n, RANKS[n].name].some((as) => spelt(as) === spelt(cells.rank))) ??
      cells.rank ??
      first?.rank,
    cost: cells.cost ?? first?.cost ?? 0,
    kind: kindIn(cells) ?? first?.kind ?? 'physical',
  };

  return {
    ...rest,
    name: cells.name,
    class: cells.class,
    role: chosen ?? cells.role,
    ...(chosen && statsIn(cells, chosen)),
    abilities: named ? [named, ...others] : rest?.abilities,
  };
}

export function faultsIn(cells: Cells): string[] {
  const rest = readMore(cells.more);
  if (!rest) return ['More (JSON) cannot be read. Mend that cell, or empty it.'];
  return [...statFaults(cells), ...abilityFaults(cells, rest.abilities[0]?.name)];
}

function isBlank(cells: Cells, key: string): boolean {
  return key in cells && cells[key] === undefined;
}

/** A blank could mean 0, the role's own points, or a cell that was overlooked. */
function statFaults(cells: Cells): string[] {
  const role = roleIn(cells);
  if (!role) return [];
  const { leaning: typed } = statsIn(cells, role) ?? {};
  const build = { role, leaning: leaning.catch('attack').parse(typed) };

  return STATS.flatMap((stat) => {
    const [points, least] = [cells[stat], startingPoints(build, stat)];
    const fix = `Write its whole points, of which ${ROLES[role].name} starts with ${least}.`;
    if (isBlank(cells, stat)) return [`${STAT_NAMES[stat]} is empty. ${fix}`];
    return Number(points) < least ? [`${STAT_NAMES[stat]} is “${points}”. ${fix}`] : [];
  });
}

function abilityFaults(cells: Cells, inMore: string | undefined): string[] {
  const parts = columns.filter(({ partOf }) => partOf === 'ability');
  if (cells.ability !== undefined) {
    const blank = parts.filter(({ key }) => isBlank(cells, key));
    return blank.map(({ header }) => `${header} is empty. Fill it in for “${cells.ability}”.`);
  }

  const stray = parts.find(({ key }) => cells[key]);
  if (stray) {
    return [
      `${stray.header} is “${cells[stray.key]}”, but Ability is empty. Name it, or empty both.`,
    ];
  }
  return inMore && isBlank(cells, 'ability')
    ? [`Ability is empty, but More (JSON) has “${inMore}”. Fill it in, or take it out of there.`]
    : [];
}

function kindIn({ kind }: Cells): Cells[string] {
  return ability.shape.kind.options.find((option) => option === spelt(kind)) ?? kind;
}

function roleIn(cells: Cells): Sheet['role'] | undefined {
  return role.options.find((option) => spelt(option) === spelt(cells.role));
}

/** With no leaning given, it is whichever the stats allow. */
function statsIn(cells: Cells, role: Sheet['role']) {
  const builds = leaning.options.map((leaning) => {
    const bought = STATS.map((stat) => {
      const free = startingPoints({ role, leaning }, stat);
      return [stat, Number(cells[stat] ?? free) - free] as const;
    });
    return { leaning, bought: Object.fromEntries(bought) };
  });

  if (cells.leaning === undefined) {
    return (
      builds.find(({ bought }) => Object.values(bought).every((points) => points >= 0)) ?? builds[0]
    );
  }
  const wanted = spelt(cells.leaning).replace('defense', 'defence');
  return builds.find(({ leaning }) => leaning === wanted) ?? { leaning: cells.leaning };
}

function readMore(cell: Cells[string]) {
  try {
    return more.parse(JSON.parse(String(cell ?? '{}')));
  } catch {
    return undefined;
  }
}

/** "Front Lines", "front-lines" and "FRONTLINES" are all one word. */
function spelt(cell: Cells[string]): string {
  return String(cell ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}
