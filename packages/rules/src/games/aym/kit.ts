import type { Kit } from '../../encounter/kit.ts';
import { archetype, ARCHETYPES, generateFoe, HIGHEST_FOE_LEVEL } from './cast/generator.ts';
import { READY_MADE } from './cast/ready-made.ts';
import { columns, faultsIn, fromCells, toCells } from './cast/spreadsheet.ts';
import { STOCK_FOES } from './cast/stock-foes.ts';
import { tactics } from './fight/tactics.ts';
import { factsOf } from './sheet/facts.ts';
import { levelOf } from './sheet/points.ts';
import { sheet } from './sheet/sheet.ts';
import type { Aym } from './types.ts';

export const kit: Kit<Aym> = {
  sheet,
  readyMade: READY_MADE,
  stockFoes: STOCK_FOES,

  level: levelOf,
  maxLevel: HIGHEST_FOE_LEVEL,
  archetypes: archetype.options.map((id) => ({
    id,
    name: ARCHETYPES[id].name,
    help: ARCHETYPES[id].help,
  })),
  foe: (level, kind) => generateFoe(level, archetype.parse(kind)),

  columns,
  toCells,
  fromCells,
  faultsIn,

  facts: factsOf,
  tactics,
};
