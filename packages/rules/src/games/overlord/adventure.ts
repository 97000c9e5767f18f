import type { AdventureDraft } from '../../table/adventure.ts';
import { generateFoe, statLine, statsFor } from './roster/generator.ts';
import type { Sheet } from './sheet/sheet.ts';

const gardener: Sheet = {
  ...generateFoe({ name: 'Brass Gardener', level: 85, archetype: 'brute' }),
  epithet: 'Prunes whatever has grown',
  minion: true,
};

const footman: Sheet = {
  ...generateFoe({ name: 'Pendulum Footman', level: 70, archetype: 'skirmisher' }),
  epithet: 'Always on his way back',
  minion: true,
};

const steward: Sheet = {
  ...generateFoe({ name: 'Steward Orrery', level: 125, archetype: 'guardian' }),
  epithet: 'Has kept everything just as you left it',
  stats: statsFor(125, statLine(150, 85, 115, 112, 55, 60, 112, 85, 60)),
  moves: [{ kind: 'attack', name: 'Sweep the Floor', cost: 20, stat: 'physAtk', reach: 'three' }],
};

const boss: Sheet = {
  ...steward,
  boss: true,
  phases: [
    {
      at: 66,
      line: 'The guests are tired. Show them out.',
      reinforcements: [{ sheet: footman, count: 2 }],
    },
    {
      at: 33,
      line: 'If it is morning, then it is another day that you did not come.',
      sheet: {
        ...steward,
        name: 'Orrery, Full of Dawn',
        epithet: 'Light at every seam',
        stats: statsFor(125, statLine(150, 120, 40, 95, 60, 130, 95, 70, 70)),
        moves: [{ kind: 'attack', name: 'Nine Sunrises', cost: 25, stat: 'magAtk', reach: 'all' }],
      },
    },
  ],
};

export const adventure: AdventureDraft = {
  title: 'The Stolen Morning',

  scenes: [
    {
      title: 'A Knock at the Vault',
      text: `Armies have broken on the door of your guild hall. Tonight somebody is *knocking* on it.

She is about twelve, and carries a lamplighter's pole twice her height. She looks at each of you in turn, and decides not to run.

> “The sun hasn't come up in Withy Cross for nine days. There's a notice on our well, and it's got **your** seal on it.”`,
      notes: `**Read the scene aloud**, then ask each player what their character was doing when she knocked.

- Tap **Odile** to read her secret, or to speak as her.
- When they ask about the notice, **hand it out**.
- If they threaten her, she bargains. If they want pay, the town offers its only cow.

The fights are made for **three or four characters**. Two players should each take two, with **Add a character**.

Once they set out, tap **Next**. The whole plot is a page of the **Journal**, in the menu.`,
      people: ['odile'],
      handouts: ['notice'],
    },
    {
      title: 'The Candle Market',
      text: `It is noon in Withy Cross, and the stars are out. Frost furs the bean rows. The cockerels have shouted themselves hoarse.

One stall in the square is doing well. Behind it a man in a new fur coat is chalking a higher price on the candles.

Far above the roofs stands a watchtower that you had forgotten you owned. A thread of gold leaks from under its shutters.`,
      notes: `Reeve Thackle knows the way into the tower, and would rather the night went on.

Ask **how** each player gets it out of him: menace, magic, or a hand in his pocket. Then **call the check**. Each picks the stat that fits.

- **Anybody succeeds:** he confesses. **Give the loot.**
- **All fail:** Odile knows the way too, but he keeps his takings.`,
      people: ['thackle', 'odile'],
      check: { task: 'Get the truth out of the reeve', difficulty: 20 },
      loot: {
        items: [{ name: 'Winding key', note: 'As long as a forearm, and still warm.' }],
        coins: 300,
      },
    },
    {
      title: 'The Orchard Stair',
      text: `Four hundred steps climb through an orchard in which nothing has been allowed to change. Fallen apples have been wired back on. Each leaf has a small brass number.

Ahead, something goes *snip*.

Three tall shapes turn from their work, and measure you against a drawing of how you used to look.`,
      notes: `The gardeners mean to trim the party back to match the drawing. Let each player try one thing, then tap **Start the fight**. The foes play themselves.

Afterwards tap **Back to the scene**, **hand out** the daybook, **give the loot** and let them **Rest**. If the party falls, Odile drags them up the last steps: **remove the foes**, and carry on in the same way.

Short of time? Stop here, with **End the evening** in the menu.`,
      handouts: ['daybook'],
      encounter: 'gardeners',
      loot: {
        items: [
          { name: 'Numbered apple', count: 3, note: 'Forty years old, and perfectly crisp.' },
        ],
      },
    },
    {
      title: 'Where Dawn Is Kept',
      text: `Nine mornings stand on a shelf in nine glass jars, with the birdsong still in them. The table is laid for you. It has been laid for forty years.

A figure of brass rings and worn velvet straightens a fork, and does not look up.

> “The masters are expected *today*. You cannot be the masters. They would never have been so late.”`,
      notes: `Orrery cannot bear to believe them. Let them talk first. If somebody apologises or shows the winding key, **call the check**: on a success, give that player a Sasuga point.

Then **Start the fight**. He calls footmen at two thirds of his Vitality, and drinks the mornings at one third. Both happen by themselves.

If the party falls, he tucks them into bed, and knows them at last. Go on to the next scene, and **remove the foes**.`,
      people: ['orrery'],
      encounter: 'steward',
      check: { task: 'Make Orrery remember you', difficulty: 30 },
    },
    {
      title: 'Nine Breakfasts',
      text: `The jars crack, and nine sunrises go down the valley one after another, like dogs let out of a house. Far below, a cockerel faints.

Orrery sits among the broken glass, ticking slowly.

> “Welcome home,” he says. “I am afraid that I have let the place go. What are your orders?”`,
      notes: `Ask each player for **one order**: for Orrery, for the reeve or for the town. Whatever they say is so. Odile owns up, if she has not yet.

**Give the loot**, **Award levels** (one each), and choose **End the evening** in the menu.

For next time: Orrery mentions that the guild has *six* other towers.`,
      people: ['orrery', 'odile'],
      loot: {
        items: [{ name: 'Jar of morning', note: 'Open it, and it is dawn for a mile around.' }],
        coins: 1000,
      },
    },
  ],

  people: [
    {
      id: 'odile',
      name: 'Odile',
      notes: `The lamplighter's apprentice. Blunt, and has not slept.

**Secret:** ten days ago she climbed the tower on a dare, and told the steward that his masters were never coming back. She thinks that all this is her fault.`,
    },
    {
      id: 'thackle',
      name: 'Reeve Thackle',
      notes: `Runs the town, and its only candle stall. Calls everybody “friend”.

**Secret:** he stole the steward's winding key, so that nobody could put him right. It is in the lining of his coat. The way up is through the orchard.`,
    },
    {
      id: 'orrery',
      name: 'Steward Orrery',
      notes: `The guild built him, said “back by tomorrow”, and forgot him. Never raises his voice.

**Secret:** he knew them at once. As long as tomorrow does not come, they have not broken their word.`,
    },
  ],

  pages: [
    {
      id: 'notice',
      kind: 'handout',
      title: 'The notice on the well',
      text: `**By order of the Guild**

Tomorrow is postponed until the masters return.

Residents are asked to go on with today. Any inconvenience has been written down.

*Orrery, Steward of the East Tower*`,
    },
    {
      id: 'daybook',
      kind: 'handout',
      title: 'A page of the daybook',
      text: `- **Day 1.** The masters have gone out. “Back by tomorrow.” Laid the table.
- **Day 2.** They will have meant *this* tomorrow. Dusted.
- **Day 14,610.** A child came. She said a thing that is not so.
- **Day 14,610.** Have found the fault. It is the mornings.
- **Day 14,610.** Dusted.`,
    },
    {
      id: 'guide',
      title: 'Running The Stolen Morning',
      text: `For three or four ready-made characters of level 100, in one long evening or two short ones. With two players, each takes two: **Add a character**.

**What happened.** Forty years ago the guild left a clockwork steward in a tower, and promised \
to be back by tomorrow. He has just been told that they will not come, so he is catching each \
dawn in a jar.

**How to run it.** The notes under each scene say what to tap. When a player tries something that they do not cover, say yes, or **Call for a check**. Undo takes back a slip.`,
    },
  ],

  shelf: [
    {
      id: 'gardeners',
      item: {
        kind: 'encounter',
        name: 'The brass gardeners',
        foes: [{ sheet: gardener, count: 3, automatic: true }],
      },
    },
    {
      id: 'steward',
      item: { kind: 'encounter', name: 'The steward', foes: [{ sheet: boss, automatic: true }] },
    },
  ],
};
