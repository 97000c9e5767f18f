import type { AdventureDraft } from '../../table/adventure.ts';
import { buildFoe } from './cast/generator.ts';
import type { SheetDraft } from './sheet/sheet.ts';

const crouton = { ...buildFoe(40, 'brute'), name: 'Crouton Bruiser' };
const dumpling = { ...buildFoe(20, 'skirmisher'), name: 'Angry Dumpling' };

const soup = {
  name: 'Old Simmer',
  class: 'Soup',
  role: 'front-lines',
  bought: { physAtk: 30, magDef: 20, speed: 10, hp: 170 },
  abilities: [{ name: 'Ladle of Judgement', kind: 'physical', targets: 2, rank: 2, cost: 50 }],
  skills: [{ name: 'Long Simmer', stat: 'physAtk', ranks: 4 }],
} satisfies SheetDraft;

const boss = {
  ...soup,
  boss: true,
  phases: [
    {
      at: 66,
      line: 'Three hundred years, and not one of you asked how I was. DUMPLINGS!',
      reinforcements: [{ sheet: dumpling, count: 2 }],
    },
    {
      at: 33,
      line: 'You have reduced me. That only makes me STRONGER.',
      sheet: {
        ...soup,
        name: 'The Reduction',
        bought: { ...soup.bought, physAtk: 40, magDef: 10 },
        abilities: [{ name: 'Boil Over', kind: 'physical', targets: 3, rank: 2, cost: 50 }],
      },
    },
  ],
} satisfies SheetDraft;

export const adventure: AdventureDraft = {
  title: 'The Soup Is Loose',

  scenes: [
    {
      title: 'An Empty Pot',
      text: `The soup at Nan Gristle's All-Nite has been simmering for three hundred years. It has outlasted two empires and a health inspection. You came in for a bowl.

The pot is empty. A wide, wet, faintly delicious trail leads out through a hole in the wall.

> “Nobody panic,” says Nan, and locks the till. “You lot owe me for eleven dinners. Fetch it back and we're square.”`,
      notes: `**Read the scene aloud**, then ask each player what their character always orders here.

- Tap **Nan Gristle** to read her secret, or to speak as her.
- When somebody looks in the pot, **hand out** the note.
- If they haggle, she adds pudding. If they taste the trail, it is saltier than usual, like tears.

Once they follow it, tap **Next**. The whole plot is a page of the **Journal**, in the menu.`,
      people: ['nan'],
      handouts: ['note'],
    },
    {
      title: 'The Number 9 Tram',
      text: `The trail ends at a tram stop. The tram is just pulling out, with its windows steamed up and a bay leaf stuck to the bell.

A small man in a spotless raincoat is running after it with a thermometer.

> “Stop that starter!” he shouts. “It hasn't got a *ticket!*”`,
      notes: `Ask **how** each player catches the tram: a sprint, a spell, a short cut, a thrown friend. Then **call the check**. Any skill counts if they can say why.

- **Anybody succeeds:** they haul the rest aboard. The soup has slipped down a drain, but left its luggage. **Give the loot.**
- **All fail:** they arrive on Pomfret's very small bicycle.

Either way, Pomfret knows that it is heading for the reservoir.`,
      people: ['pomfret'],
      check: { task: 'Catch the tram', target: 14 },
      loot: {
        items: [
          { name: 'Silver ladle', note: 'Engraved: “For 300 years of service”. Never given.' },
        ],
        coins: 40,
      },
    },
    {
      title: 'Crouton Alley',
      text: `Behind the bakeries, where the stale bread goes, the soup has been making friends.

Three cubes the size of wardrobes step out of the steam. They are golden, they are hard all the way through, and they have been told that you are coming.

> “Boss says it's off the menu,” says the one with the garlic.`,
      notes: `Let each player try one thing. Anybody who thinks of getting them wet deserves a cheer. Then tap **Start the fight**. The foes play themselves.

Afterwards tap **Back to the scene**, **hand out** the plan and **give the loot**. Wounds last, so heal everybody from the **Dashboard** before you go on.

Short of time? Stop here, with **End the evening** in the menu.`,
      handouts: ['plan'],
      encounter: 'croutons',
      loot: { items: [{ name: 'Crouton shield', note: 'Stops anything but gravy.' }], coins: 25 },
    },
    {
      title: 'The Reservoir',
      text: `It stands on the dam with the moon behind it: nine feet of rolling broth, with a carrot where you would expect an eye. Below lies all the drinking water in the city.

> “One dive,” it bubbles, “and I come out of every tap. I shall be baths. I shall be *tea*. Then let them say that I could do with more pepper.”`,
      notes: `It wants to be thanked. Let them talk first. If somebody is kind to it or shows the ladle, **call the check**: on a success it lets slip that magic hurts it less than a good thump.

Then **Start the fight**. It throws dumplings at two thirds of its HP, and boils down at one third. Both happen by themselves.

If the party falls, Nan arrives with a lid. Remove the foes on the **Dashboard**, and go on to the next scene.`,
      people: ['soup', 'pomfret'],
      encounter: 'soup',
      check: { task: 'Say something nice to a soup', target: 16 },
    },
    {
      title: 'Last Orders',
      text: `What is left of the terror of the reservoir fits in a mug. Nan carries it home inside her coat.

She sets it on the counter, takes off her apron, and for once cannot think what to shout.

> “Well?” says the mug, in a very small voice. “What happens to me now?”`,
      notes: `The players decide: back in the pot with weekends off, a seaside holiday, a share of the business? Whatever they agree is so. Nan and Pomfret both own up.

**Give the loot**, **Award points** (20 each), and choose **End the evening** in the menu.

For next time: the sourdough next door has been listening.`,
      people: ['nan', 'soup', 'pomfret'],
      loot: {
        items: [{ name: 'Bottomless flask', note: 'Always hot. Sometimes offers advice.' }],
        coins: 100,
      },
    },
  ],

  people: [
    {
      id: 'nan',
      name: 'Nan Gristle',
      notes: `Owns the diner. Shouts when she is fond of you.

**Secret:** yesterday was the soup's 300th birthday. She bought it a silver ladle, lost her nerve, and said “needs pepper” instead.`,
    },
    {
      id: 'pomfret',
      name: 'Inspector Pomfret',
      notes: `Of the Office of Public Hygiene. Quotes rules by number.

**Secret:** he has eaten at Nan's every night for twenty years, in a false beard. He would sooner resign than pour the soup away.`,
    },
    {
      id: 'soup',
      name: 'Old Simmer',
      notes: `The soup. Grand, wounded, and fond of a speech.

**Secret:** it is terrified of being watered down, and has stood on the dam for an hour, hoping that somebody would come. It took the parcel with the ladle, and never opened it.`,
    },
  ],

  pages: [
    {
      id: 'note',
      kind: 'handout',
      title: 'A note in alphabet pasta',
      text: `DEAR NAN

I HAVE GIVEN YOU THE BEST CENTURIES OF MY LIFE

DO NOT LOOK FOR ME

I DO **NOT** NEED PEPPER

YOURS, THE SOUP

*PS WE ARE OUT OF THE LETTER AFTER P*`,
    },
    {
      id: 'plan',
      kind: 'handout',
      title: 'A damp plan',
      text: `1. Leave.
2. Get a gang.
3. Reservoir, midnight. Become **everything**.
4. They will all be sorry.
5. Perhaps somebody will come and stop me. *(This line is smudged.)*`,
    },
    {
      id: 'guide',
      title: 'Running The Soup Is Loose',
      text: `For three or four ready-made characters, in a campaign of one long evening or two short ones. With two players, each takes two: **Add a character**.

**What happened.** A very old soup woke up, felt taken for granted, and left to pour itself into the city's water. It would much rather be asked to come home.

**How to run it.** The notes under each scene say what to tap. When a player tries something \
that they do not cover, say yes, or **Call for a check**. The sillier the plan, the lower the \
target. Undo takes back a slip.`,
    },
  ],

  shelf: [
    {
      id: 'croutons',
      item: {
        kind: 'encounter',
        name: 'The croutons',
        foes: [{ sheet: crouton, count: 3, automatic: true }],
      },
    },
    {
      id: 'soup',
      item: { kind: 'encounter', name: 'The soup', foes: [{ sheet: boss, automatic: true }] },
    },
  ],
};
