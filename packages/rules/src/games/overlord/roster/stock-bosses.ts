import type { CustomMove, Sheet } from '../sheet/sheet.ts';
import { generateFoe, statLine, statsFor } from './generator.ts';

const avalanche: CustomMove = {
  kind: 'attack',
  name: 'Avalanche',
  cost: 20,
  stat: 'physAtk',
  reach: 'all',
  effect: { name: 'Buried', rounds: 1 },
};

const frozen: Sheet = {
  ...generateFoe({ name: 'Glacier Wyrm', level: 140, archetype: 'brute' }),
  epithet: 'Marked on most maps as a mountain',
  stats: statsFor(140, statLine(155, 50, 115, 140, 60, 55, 135, 110, 50)),
  moves: [avalanche],
};

const shard: Sheet = {
  ...generateFoe({ name: 'Ice Shard', level: 70, archetype: 'skirmisher' }),
  epithet: 'Fell off, and took it personally',
  minion: true,
};

const glacierWyrm: Sheet = {
  ...frozen,
  boss: true,
  phases: [
    {
      at: 66,
      line: 'You have chipped me. The chips will want a word.',
      reinforcements: [{ sheet: shard, count: 2 }],
    },
    {
      at: 33,
      line: 'Nine thousand winters I kept my temper on ice.',
      sheet: {
        ...frozen,
        name: 'Meltwater Wyrm',
        epithet: 'No longer where the maps say',
        stats: statsFor(140, statLine(155, 110, 145, 105, 90, 40, 100, 80, 45)),
      },
    },
  ],
};

const crowned: Sheet = {
  ...generateFoe({ name: 'The Hollow Regent', level: 140, archetype: 'summoner' }),
  epithet: 'A crown, and nobody under it',
  stats: statsFor(140, statLine(155, 90, 10, 135, 80, 35, 135, 105, 125)),
};

const guard: Sheet = {
  ...generateFoe({ name: 'Empty Armour', level: 80, archetype: 'guardian' }),
  epithet: 'Loyal, for want of anything else inside',
  minion: true,
};

const hollowRegent: Sheet = {
  ...crowned,
  boss: true,
  phases: [
    {
      at: 70,
      line: 'The court will rise.',
      reinforcements: [{ sheet: guard, count: 2 }],
    },
    {
      at: 35,
      line: 'I never needed the robes.',
      sheet: {
        ...crowned,
        name: 'The Crown Alone',
        stats: statsFor(140, statLine(155, 140, 10, 105, 110, 145, 105, 70, 30)),
        moves: [{ kind: 'attack', name: 'Last Decree', cost: 20, stat: 'magAtk', reach: 'all' }],
      },
    },
  ],
};

/** Each is a whole fight for four ready-made characters. */
export const stockBosses: Sheet[] = [glacierWyrm, hollowRegent];
