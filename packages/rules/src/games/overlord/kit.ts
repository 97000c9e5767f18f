import type { Kit } from '../../encounter/index.ts';
import { tactics } from './moves/tactics.ts';
import { columns, fromCells, toCells } from './roster/foe-table.ts';
import { BUILDS, generateFoe } from './roster/generator.ts';
import { readyMade } from './roster/ready-made.ts';
import { stockFoes } from './roster/stock-foes.ts';
import { levelOf } from './sheet/derived.ts';
import { factsOf } from './sheet/facts.ts';
import { fromFanGenerator } from './sheet/fan-sheet.ts';
import { sheet } from './sheet/sheet.ts';
import { ARCHETYPES } from './sheet/stats.ts';
import type { OverlordTypes } from './types.ts';

export const kit: Kit<OverlordTypes> = {
  sheet,
  readyMade,
  stockFoes: stockFoes.map((foe) => ({
    sheet: foe,
    blurb: `${foe.boss ? 'A boss. ' : ''}${foe.epithet}.`,
  })),

  level: levelOf,
  maxLevel: 150,
  archetypes: ARCHETYPES.map((id) => ({ id, name: BUILDS[id].name, help: BUILDS[id].help })),
  foe: (level, archetype) =>
    generateFoe({ level, archetype: ARCHETYPES.find((id) => id === archetype) ?? 'brute' }),

  columns,
  toCells,
  fromCells,
  readForeign: fromFanGenerator,
  facts: factsOf,
  tactics,
};
