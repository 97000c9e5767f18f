import type { CommandOf, HeroSheet, State } from './schemas/index.ts';

/** A ready-made hero, with a story to start from. */
export interface Tale extends Omit<CommandOf<'story.begin'>, 'type'> {
  hero: HeroSheet;
}

export const TALES: [Tale, ...Tale[]] = [
  {
    title: 'The Last Lamp on the Fen',
    setting: 'A drowned country of reeds and causeways, where lamps keep the dead asleep.',
    opening: 'At dusk the far lamp goes out. Wren takes the oil can down from its hook.',
    goal: 'Relight the lamp at Sallow End before the third night',
    hero: {
      name: 'Wren Tallow',
      description: 'a lamplighter’s apprentice, twelve years old',
      aspects: [
        { name: 'Knows every causeway', modifier: 2 },
        { name: 'A flask of saint’s oil', modifier: 'scaling', usesPerDay: 1 },
        { name: 'Afraid of deep water', modifier: -2 },
      ],
      training: [{ action: 'Sneak', approach: 'Agilely', level: 1 }],
    },
  },
  {
    title: 'One More Dragon',
    setting: 'A small, tired kingdom that has not needed a knight for thirty years.',
    opening: 'Smoke stands over the high pasture. The armour still fits, more or less.',
    goal: 'Turn the dragon away from Applegarth',
    hero: {
      name: 'Dame Orsolya',
      description: 'a knight long retired to her bees',
      aspects: [
        { name: 'Has seen it all before', modifier: 2 },
        { name: 'One great blow left in her', modifier: 'scaling', usesPerDay: 1 },
        { name: 'Bad knees', modifier: -2 },
      ],
      training: [{ action: 'Assault', approach: 'Bravely', level: 1 }],
    },
  },
  {
    title: 'The Moon in Pawn',
    setting: 'A city of canals and contracts, where anything at all can be borrowed against.',
    opening: 'There has been no moon for a week, and the pawn ticket is in Fennick’s writing.',
    goal: 'Steal the moon back from the Counting House',
    hero: {
      name: 'Fennick Vane',
      description: 'a fox who passes for a gentleman',
      aspects: [
        { name: 'Silver tongue', modifier: 3 },
        { name: 'Slips into fox shape', modifier: 'scaling', usesPerDay: 1 },
        { name: 'Owes everybody', modifier: -2 },
      ],
      training: [{ action: 'Parley', approach: 'Cleverly', level: 1 }],
    },
  },
  {
    title: 'Winter Will Not Leave',
    setting: 'Pine forests and shuttered villages, in the fourteenth month of snow.',
    opening: 'The last log is on the fire. Bramble puts on both her coats.',
    goal: 'Find where Spring is kept, and let it out',
    hero: {
      name: 'Mother Bramble',
      description: 'a hedge witch with a short temper',
      aspects: [
        { name: 'Beasts tell her things', modifier: 2 },
        { name: 'A well-aimed curse', modifier: 'scaling', usesPerDay: 2 },
        { name: 'Cannot let an insult pass', modifier: -3 },
      ],
      training: [{ action: 'Divert', approach: 'Magically', level: 1 }],
    },
  },
  {
    title: 'The Long Way to the Bridge',
    setting: 'A sleeper ship, four centuries out, whose gardens have overrun the decks.',
    opening: 'A small red light has started to blink, and nobody else is awake to see it.',
    goal: 'Reach the bridge and wake the captain',
    hero: {
      name: 'Trowel',
      description: 'a gardening robot, past its service date',
      aspects: [
        { name: 'Needs no air', modifier: 2 },
        { name: 'Emergency overdrive', modifier: 'scaling', usesPerDay: 1 },
        { name: 'Will not harm a living thing', modifier: -2 },
      ],
      training: [{ action: 'Prepare', approach: 'Patiently', level: 1 }],
    },
  },
  {
    title: 'What the Tide Left',
    setting: 'A fogbound fishing town, where the sea went out on Tuesday and has not come back.',
    opening: 'Out on the bare seabed, a bell is ringing. Ilse laces her boots.',
    goal: 'Bring her brother home from the sunken church',
    hero: {
      name: 'Ilse Marrow',
      description: 'the town’s doctor, who believes in nothing she cannot stitch',
      aspects: [
        { name: 'Steady hands', modifier: 2 },
        { name: 'Reasons it out', modifier: 'scaling', usesPerDay: 1 },
        { name: 'Has not slept in days', modifier: -2 },
      ],
      training: [{ action: 'Investigate', approach: 'Cleverly', level: 1 }],
    },
  },
];

/** What a tale is about, whoever its hero. */
export type Premise = Omit<Tale, 'hero'>;

/** The lines that would otherwise speak of a tale's own hero. */
const FOR_ANY_HERO: Record<string, Partial<Premise>> = {
  'The Last Lamp on the Fen': {
    opening:
      'At dusk the far lamp goes out. The oil can hangs on its hook, and nobody comes for it.',
  },
  'One More Dragon': { opening: 'Smoke stands over the high pasture, and no knight is coming.' },
  'The Moon in Pawn': {
    opening: 'There has been no moon for a week. This morning a pawn ticket came under the door.',
  },
  'Winter Will Not Leave': { opening: 'The last log is on the fire, and it is snowing again.' },
  'What the Tide Left': {
    opening: 'Out on the bare seabed, a bell is ringing. A line of footprints leads towards it.',
    goal: 'Bring the missing boy home from the sunken church',
  },
};

/** A ready-made tale for heroes other than its own. */
export function premiseOf({ hero: _hero, ...tale }: Tale): Premise {
  return { ...tale, ...FOR_ANY_HERO[tale.title] };
}

/** The tale to offer in one tap: each in turn. */
export function nextTale({ story }: State): Tale {
  const told = TALES.findIndex(({ title }) => title === story?.title) + 1;
  return TALES[(told || (story?.number ?? 0)) % TALES.length] ?? TALES[0];
}
