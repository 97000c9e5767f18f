import type { Sample } from '../../../encounter/index.ts';
import type { NamedClass, Sheet } from '../sheet/sheet.ts';
import type { Knack } from '../sheet/stats.ts';
import { statLine } from './generator.ts';

function trained(name: string, level: number, knack: Knack): NamedClass {
  return { name, level, knack };
}

export const vex: Sheet = {
  name: 'Vex',
  epithet: 'The Last Candle',
  position: 'Artillery of the guild',
  residence: 'The Unlit Library',
  alignment: 'Wicked',
  karma: -250,
  race: 'heteromorph',
  stats: statLine(55, 105, 20, 50, 55, 105, 85, 70, 85),
  racialClasses: [trained('Wisp', 15, 'spells'), trained('Lantern Wraith', 10, 'guarding')],
  racialOthers: 15,
  jobClasses: [trained('Pyromancer', 15, 'spells'), trained('Starcaller', 5, 'spells')],
  jobOthers: 40,
  gear: [{ name: 'Staff of the first spark', stat: 'magAtk' }],
  moves: [
    {
      kind: 'attack',
      name: 'Soulfire',
      cost: 12,
      stat: 'magAtk',
      reach: 'one',
      avoid: 'resistance',
      effect: { name: 'Burning', rounds: 2 },
    },
  ],
};

export const brannoch: Sheet = {
  name: 'Brannoch',
  epithet: 'The Door That Stays Shut',
  position: 'Front line',
  residence: 'The Ninth Gatehouse',
  alignment: 'Good',
  karma: 200,
  race: 'humanoid',
  stats: statLine(105, 40, 88, 110, 50, 15, 90, 90, 42),
  racialClasses: [],
  racialOthers: 0,
  jobClasses: [
    trained('Knight', 15, 'weapons'),
    trained('Shielder', 10, 'guarding'),
    trained('Gate Warden', 10, 'guarding'),
    trained('Oathkeeper', 5, 'talents'),
  ],
  jobOthers: 60,
  gear: [{ name: 'Portcullis hammer', stat: 'physAtk' }],
  moves: [{ kind: 'action', name: 'Challenge', cost: 5, effect: { name: 'Taunted', rounds: 2 } }],
};

export const sable: Sheet = {
  name: 'Sable',
  epithet: 'Gone Before the Echo',
  position: 'Scout',
  residence: 'Any high shelf',
  alignment: 'Neutral',
  karma: -20,
  race: 'demihuman',
  stats: statLine(65, 55, 100, 55, 105, 35, 60, 70, 85),
  racialClasses: [trained('Lynxfolk', 10, 'guarding')],
  racialOthers: 5,
  jobClasses: [
    trained('Cutpurse', 15, 'talents'),
    trained('Knife Dancer', 10, 'weapons'),
    trained('Nightblade', 5, 'weapons'),
  ],
  jobOthers: 55,
  gear: [{ name: 'Cloak of moth wings', stat: 'evasion' }],
  moves: [{ kind: 'action', name: 'Vanish', cost: 10, effect: { name: 'Unseen', rounds: 2 } }],
};

const ilsabet: Sheet = {
  name: 'Ilsabet',
  epithet: 'Who Argues with Death',
  position: 'Healer and treasurer',
  residence: 'The Rain Chapel',
  alignment: 'Saintly',
  karma: 400,
  race: 'humanoid',
  stats: statLine(70, 115, 25, 60, 45, 85, 80, 80, 70),
  racialClasses: [],
  racialOthers: 0,
  jobClasses: [
    trained('Cleric', 15, 'guarding'),
    trained('Exorcist', 10, 'spells'),
    trained('Bellringer', 10, 'talents'),
  ],
  jobOthers: 65,
  gear: [{ name: 'Cracked silver bell', stat: 'magAtk' }],
  moves: [
    {
      kind: 'attack',
      name: 'Last Toll',
      cost: 25,
      stat: 'magAtk',
      reach: 'all',
      avoid: 'resistance',
    },
  ],
};

export const morrowmoth: Sheet = {
  name: 'Morrowmoth',
  epithet: 'Never Travels Alone',
  position: 'Keeper of the menagerie',
  residence: 'The Hanging Cocoon',
  alignment: 'Neutral',
  karma: -80,
  race: 'heteromorph',
  stats: statLine(65, 100, 25, 60, 60, 75, 70, 70, 105),
  racialClasses: [trained('Silk Horror', 15, 'guarding'), trained('Brood Monarch', 5, 'talents')],
  racialOthers: 20,
  jobClasses: [trained('Summoner', 15, 'talents'), trained('Dream Eater', 10, 'spells')],
  jobOthers: 35,
  gear: [{ name: 'Flute of hollow chitin', stat: 'special' }],
  moves: [
    {
      kind: 'summon',
      name: 'Hatch a Guardian',
      cost: 25,
      creature: { name: 'Husk Beetle', level: 70, archetype: 'brute' },
    },
  ],
};

const karrag: Sheet = {
  name: 'Karrag',
  epithet: 'Two Axes, No Plan',
  position: 'Breaker of sieges',
  residence: 'Wherever the feast is',
  alignment: 'Wild',
  karma: 50,
  race: 'demihuman',
  stats: statLine(110, 50, 112, 80, 75, 20, 55, 75, 53),
  racialClasses: [trained('Minotaur', 10, 'weapons'), trained('Maze Born', 5, 'talents')],
  racialOthers: 10,
  jobClasses: [trained('Berserker', 15, 'weapons'), trained('Scarbearer', 10, 'guarding')],
  jobOthers: 50,
  gear: [{ name: 'Left Axe and Other Axe', stat: 'physAtk' }],
  moves: [
    {
      kind: 'attack',
      name: 'Stampede',
      cost: 18,
      stat: 'physAtk',
      reach: 'three',
      effect: { name: 'Prone', rounds: 1 },
    },
  ],
};

const tamsin: Sheet = {
  name: 'Tamsin',
  epithet: 'Logged In Last Week',
  position: 'Probationary member',
  residence: 'A rented room by the market',
  alignment: 'Good',
  karma: 100,
  race: 'humanoid',
  stats: statLine(20, 15, 36, 18, 26, 8, 16, 17, 24),
  racialClasses: [],
  racialOthers: 0,
  jobClasses: [trained('Archer', 12, 'weapons'), trained('Trapper', 8, 'talents')],
  jobOthers: 5,
  gear: [{ name: 'Borrowed longbow', stat: 'physAtk' }],
  moves: [],
};

const pip: Sheet = {
  name: 'Pip',
  epithet: 'Mostly Water',
  position: 'Mascot',
  residence: 'A bucket',
  alignment: 'Neutral',
  karma: 0,
  race: 'heteromorph',
  stats: statLine(12, 10, 3, 9, 12, 22, 6, 7, 9),
  racialClasses: [trained('Slime', 6, 'guarding')],
  racialOthers: 0,
  jobClasses: [trained('Apprentice', 4, 'spells')],
  jobOthers: 0,
  gear: [{ name: 'Half-digested wand', stat: 'magAtk' }],
  moves: [],
};

/** Six heroes of level 100, and one for each of the lower rows of the dice table. */
export const readyMade: Sample<Sheet>[] = [
  { sheet: vex, blurb: 'Burns whatever she looks at, and cannot take a punch.' },
  { sheet: brannoch, blurb: 'A wall in armour, whose classes turn blows from his friends.' },
  { sheet: sable, blurb: 'Strikes first, and is seldom there for the reply.' },
  { sheet: ilsabet, blurb: 'Deep mana for healing, and a bell that nobody can dodge.' },
  { sheet: morrowmoth, blurb: 'Summons creatures to do the fighting.' },
  { sheet: karrag, blurb: 'The hardest hitter, and the simplest to play.' },
  { sheet: tamsin, blurb: 'An archer for a game at levels 11 to 29.' },
  { sheet: pip, blurb: 'A slime with a wand, for a game at levels 1 to 10.' },
];
