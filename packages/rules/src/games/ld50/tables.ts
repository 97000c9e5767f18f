import type { Tables } from './schemas/index.ts';

/** The author's text names only some of these. docs/reference/games/ld50.md says which are ours. */
export const STANDARD_TABLES: Tables = {
  actions: ['Assault', 'Prepare', 'Parley', 'Abandon', 'Sneak', 'Divert', 'Investigate', 'Endure'],
  approaches: ['Bravely', 'Agilely', 'Cleverly', 'Patiently', 'Magically', 'Forcefully'],
  // prettier-ignore
  prompts: [
    'Change', 'Threat', 'Isolation', 'Sign', 'Hunger',
    'Stranger', 'Ruin', 'Bargain', 'Pursuit', 'Secret',
    'Storm', 'Beast', 'Threshold', 'Debt', 'Fire',
    'Memory', 'Disguise', 'Crowd', 'Depths', 'Gift',
  ],
  resistances: [
    { name: 'Weak', dc: 5 },
    { name: 'Moderate', dc: 10 },
    { name: 'Strong', dc: 15 },
    { name: 'Overwhelming', dc: 19 },
  ],
  likelihoods: [
    { name: 'Expected', yesFrom: 3 },
    { name: 'Likely', yesFrom: 6 },
    { name: 'Even', yesFrom: 11 },
    { name: 'Unlikely', yesFrom: 16 },
    { name: 'Far-fetched', yesFrom: 19 },
  ],
};

/** The row to start from in a table that runs from one extreme to the other. */
export function middleOf<Row>(table: Row[]): Row {
  const row = table[Math.floor((table.length - 1) / 2)];
  if (row === undefined) throw new Error('A table is never empty');
  return row;
}
