import type { Sample } from '../../../encounter/kit.ts';
import type { Sheet, SheetDraft } from '../sheet/sheet.ts';

type Draft = Omit<SheetDraft, 'phases'>;

const drafts: (Draft & { blurb: string })[] = [
  {
    name: 'Brakka Ironhowl',
    blurb: 'Wades in and stays there. The easiest to play.',
    class: 'Pit Champion',
    role: 'front-lines',
    profile: { age: '34', species: 'Orc', hair: 'Shaved', alignment: 'Loud Good' },
    bought: { physAtk: 20, physDef: 10, magDef: 20, hp: 30 },
    abilities: [
      {
        name: 'Bell Ringer',
        note: 'A headbutt that can be heard in the cheap seats.',
        rank: 1,
        cost: 20,
        kind: 'physical',
        reach: 'melee',
        bonusDice: 1,
        condition: { name: 'Dazed', rounds: 1, stat: 'speed', dice: -1 },
      },
    ],
    skills: [
      { name: 'Dirty Boxing', stat: 'physAtk', ranks: 4 },
      { name: 'Iron Stomach', stat: 'hp', ranks: 6 },
    ],
    inventory: [{ name: 'Championship belt', note: 'Won, she insists.' }],
  },
  {
    name: 'Juniper Volt',
    blurb: 'Shoots from afar, two foes at a time.',
    class: 'Railgun Courier',
    role: 'back-row',
    leaning: 'defence',
    profile: { age: '22', species: 'Human', hair: 'Static blue', alignment: 'Punctual Neutral' },
    bought: { physAtk: 20, speed: 20, hp: 40 },
    reach: { physical: 'ranged' },
    abilities: [
      {
        name: 'Express Delivery',
        note: 'One bolt, two addresses.',
        rank: 1,
        cost: 20,
        kind: 'physical',
        targets: 2,
      },
    ],
    skills: [
      { name: 'Dead Eye', stat: 'physAtk', ranks: 5 },
      { name: 'Shortcuts', stat: 'speed', ranks: 5 },
    ],
    inventory: [{ name: 'Unclaimed parcel', note: 'It ticks.', kind: 'harm', amount: 8 }],
  },
  {
    name: 'Ozmund the Unslept',
    blurb: 'The biggest blast, and the least to hide behind.',
    class: 'Insomnomancer',
    role: 'caster',
    profile: { age: '61', species: 'Human', eyes: 'Bloodshot', alignment: 'Tired Neutral' },
    bought: { magAtk: 20, speed: 20, hp: 30 },
    abilities: [
      {
        name: 'Four in the Morning',
        note: 'Every regret at once.',
        rank: 2,
        cost: 30,
        kind: 'magical',
        bonusDice: 2,
      },
    ],
    skills: [
      { name: 'Forbidden Footnotes', stat: 'magAtk', ranks: 6 },
      { name: 'Hear a Pin Drop', stat: 'magDef', ranks: 4 },
    ],
    inventory: [{ name: 'Cold coffee', kind: 'heal', amount: 10 }],
  },
  {
    name: 'Sister Marzipan',
    blurb: 'Patches up her friends and scalds the rest.',
    class: 'Battle Confectioner',
    role: 'supporter',
    leaning: 'defence',
    profile: { age: '47', species: 'Halfling', hair: 'Floury', alignment: 'Lawful Sweet' },
    bought: { magAtk: 30, speed: 10, hp: 30 },
    abilities: [
      {
        name: 'Second Helping',
        note: 'Nobody leaves her table hurt.',
        rank: 1,
        cost: 20,
        kind: 'aid',
        healing: 10,
        uses: 2,
        condition: { name: 'Sugar Rush', rounds: 2, stat: 'speed', dice: 1 },
      },
      { name: 'Boiling Caramel', rank: 1, cost: 10, kind: 'magical' },
    ],
    skills: [
      { name: 'Bedside Manner', stat: 'magDef', ranks: 6 },
      { name: 'Exact Measures', stat: 'magAtk', ranks: 4 },
    ],
    inventory: [{ name: 'Blessed rolling pin' }],
  },
  {
    name: 'Nix Ninelives',
    blurb: 'Goes first, cuts deep and dodges the reply.',
    class: 'Card Sharp',
    role: 'trickster',
    leaning: 'defence',
    profile: { age: 'On the sixth', species: 'Cat', eyes: 'Gold', alignment: 'Chaotic Smug' },
    bought: { physAtk: 30, speed: 20, hp: 30 },
    abilities: [
      {
        name: 'Ace Up the Sleeve',
        note: 'It has been sharpened.',
        rank: 1,
        cost: 20,
        kind: 'physical',
        bonusDice: 1,
        uses: 3,
      },
    ],
    skills: [
      { name: 'Sleight of Paw', stat: 'speed', ranks: 4 },
      { name: 'Bluff', stat: 'magDef', ranks: 6 },
    ],
    inventory: [{ name: 'Deck of 57 cards' }],
  },
  {
    name: 'Unit K-0',
    blurb: 'Shrugs off fists and spells, and mends as it hits.',
    class: 'Haunted Vending Machine',
    role: 'front-lines',
    profile: { age: 'Out of warranty', species: 'Appliance', weight: '410 kg' },
    bought: { physAtk: 20, physDef: 10, magDef: 20, hp: 30 },
    abilities: [
      {
        name: 'Exact Change Only',
        note: 'It takes what it is owed.',
        rank: 1,
        cost: 20,
        kind: 'physical',
        bonusDice: 1,
        healing: 3,
      },
    ],
    skills: [
      { name: 'Tip Over', stat: 'physDef', ranks: 4 },
      { name: 'Stand Very Still', stat: 'hp', ranks: 6 },
    ],
    inventory: [{ name: 'Mystery soda', kind: 'heal', amount: 10 }],
  },
];

/** A draft with the schema's defaults, which a new player's page needs before it has loaded zod. */
function filledIn({ profile, bought, reach, ...draft }: Draft): Sheet {
  const { abilities = [], skills = [], inventory = [] } = draft;
  const looks = { gender: '', height: '', weight: '', hair: '', eyes: '', skin: '' };
  return {
    class: '',
    leaning: 'attack',
    ...draft,
    profile: { age: '', species: '', ...looks, alignment: '', ...profile },
    bought: { physAtk: 0, physDef: 0, magAtk: 0, magDef: 0, speed: 0, hp: 0, ...bought },
    reach: { physical: 'melee', magical: 'ranged', ...reach },
    abilities: abilities.map((ability) => ({
      note: '',
      reach: 'ranged',
      bonusDice: 0,
      healing: 0,
      targets: 1,
      ...ability,
    })),
    skills,
    inventory: inventory.map((item) => ({ note: '', kind: 'gear', amount: 0, count: 1, ...item })),
  };
}

/** Starters on the default budget, at least one for each role. */
export const READY_MADE: Sample<Sheet>[] = drafts.map(({ blurb, ...draft }) => ({
  sheet: filledIn(draft),
  blurb,
}));
