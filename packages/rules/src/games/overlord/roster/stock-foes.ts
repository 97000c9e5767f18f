import type { Sheet } from '../sheet/sheet.ts';
import type { Archetype } from '../sheet/stats.ts';
import { generateFoe } from './generator.ts';
import { stockBosses } from './stock-bosses.ts';

function foe(name: string, level: number, archetype: Archetype, rest: Partial<Sheet>): Sheet {
  return { ...generateFoe({ name, level, archetype }), ...rest };
}

export const boneKnight = foe('Bone Knight', 80, 'guardian', {
  epithet: 'Still on watch, three kings later',
  gear: [{ name: 'Notched greatsword', stat: 'physAtk' }],
});

export const gloomStalker = foe('Gloom Stalker', 75, 'skirmisher', {
  epithet: 'The shadow that arrives first',
});

export const cinderWitch = foe('Cinder Witch', 80, 'caster', {
  epithet: 'Keeps her kettle on a volcano',
  moves: [
    {
      kind: 'attack',
      name: 'Ash in the Lungs',
      cost: 10,
      stat: 'magAtk',
      reach: 'one',
      avoid: 'resistance',
      effect: { name: 'Choking', rounds: 2 },
    },
  ],
});

/** Foes for every row of the dice table, weakest first. */
export const stockFoes: Sheet[] = [
  foe('Ditch Goblin', 5, 'skirmisher', { epithet: 'Brave in dozens' }),
  foe('Tusked Boar', 9, 'brute', { epithet: 'Has never once gone around' }),
  foe('Hedge Warlock', 18, 'caster', { epithet: 'Expelled from two academies' }),
  foe('Toll Ogre', 26, 'brute', { epithet: 'Takes coin or teeth' }),
  foe('Clockwork Sentry', 40, 'guardian', { epithet: 'Has forgotten the password' }),
  foe('Swarm Shepherd', 55, 'summoner', { epithet: 'Knows every wasp by name' }),
  gloomStalker,
  boneKnight,
  cinderWitch,
  foe('Rival Duellist', 100, 'skirmisher', { epithet: 'Camps the dungeon exit' }),
  ...stockBosses,
];
