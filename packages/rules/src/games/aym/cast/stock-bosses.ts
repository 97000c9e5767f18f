import type { Sample } from '../../../encounter/kit.ts';
import { sheet, type Sheet, type SheetDraft } from '../sheet/sheet.ts';
import { buildFoe, type Archetype } from './generator.ts';

type Ability = NonNullable<SheetDraft['abilities']>[number];

function move(name: string, kind: Ability['kind'], targets: number): Ability {
  return { name, kind, targets, rank: 2, cost: 50 };
}

function minions(count: number, name: string, kind: Archetype) {
  return [{ count, sheet: { ...buildFoe(20, kind), name } }];
}

const goose = {
  name: 'Thunder Goose',
  class: 'Brute',
  role: 'front-lines',
  bought: { physAtk: 40, magDef: 20, speed: 10, hp: 260 },
  abilities: [move('The Honk', 'physical', 2)],
  skills: [{ name: 'Unprovoked Malice', stat: 'physAtk', ranks: 4 }],
} satisfies SheetDraft;

const archivist = {
  name: 'Archivist of Screams',
  class: 'Mage',
  role: 'caster',
  bought: { physDef: 20, magAtk: 30, magDef: 10, speed: 10, hp: 260 },
  abilities: [move('Overdue', 'magical', 2)],
  skills: [{ name: 'Cross-Reference', stat: 'magAtk', ranks: 6 }],
} satisfies SheetDraft;

const landlord = {
  name: 'The Last Landlord',
  class: 'Guardian',
  role: 'front-lines',
  bought: { physAtk: 40, physDef: 10, magDef: 30, hp: 270 },
  abilities: [move('Eviction', 'physical', 1)],
  skills: [{ name: 'Small Print', stat: 'physAtk', ranks: 6 }],
} satisfies SheetDraft;

function boss(blurb: string, draft: SheetDraft): Sample<Sheet> {
  return { blurb, sheet: sheet.parse({ ...draft, boss: true }) };
}

/** Each is a whole fight for four ready-made characters. */
export const STOCK_BOSSES: Sample<Sheet>[] = [
  boss('A boss. It only gets louder.', {
    ...goose,
    phases: [
      { at: 66, line: 'HONK.', reinforcements: minions(1, 'Static Gosling', 'skirmisher') },
      {
        at: 33,
        line: 'HONK HONK.',
        sheet: { ...goose, name: 'Storm Goose', abilities: [move('The Honk', 'physical', 4)] },
      },
    ],
  }),
  boss('A boss, with a collection that it would like you to hear.', {
    ...archivist,
    phases: [
      {
        at: 60,
        line: 'Allow me to fetch something from the stacks.',
        reinforcements: minions(2, 'Shelved Scream', 'mage'),
      },
      {
        at: 30,
        line: 'This is a library. I will do the screaming.',
        sheet: { ...archivist, bought: { ...archivist.bought, physDef: 10, magAtk: 40 } },
      },
    ],
  }),
  boss('A boss. Hard to shift, and never alone for long.', {
    ...landlord,
    phases: [
      {
        at: 70,
        line: 'You will be hearing from my people.',
        reinforcements: minions(2, 'Bailiff', 'brute'),
      },
      {
        at: 35,
        line: 'You can forget the deposit.',
        sheet: {
          ...landlord,
          bought: { ...landlord.bought, physAtk: 50, physDef: 0, magDef: 20 },
          abilities: [move('Eviction', 'physical', 3)],
        },
      },
    ],
  }),
];
