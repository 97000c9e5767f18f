import type { OverlordPlay } from '../types.ts';

/** The three tables of an adventure seed. A d5 picks a row of each, and they read as a sentence. */
const SEED_TABLES = [
  {
    label: 'Errand',
    lead: 'Tonight the guild logs in',
    rows: [
      'to farm monsters across the open world',
      'to clear a dungeon to its last room',
      'to pick fights with other players',
      'for a quiet night at the crafting benches',
      'to take the prize at a seasonal tournament',
    ],
  },
  {
    label: 'Reason',
    lead: 'because',
    rows: [
      'people whisper that whoever stays online wakes in another world',
      'the rarest loot in the game is at stake',
      'one of our own NPCs badly needs the levels',
      'a rival guild has an insult to answer for',
      "the guild's great relic is one crystal short of finished",
    ],
  },
  {
    label: 'Twist',
    lead: 'All goes well until',
    rows: [
      "a careless developer points one of the game's enforcers at the wrong player",
      'the sky darkens and a raid boss lands',
      'an NPC says something that nobody scripted',
      'our oldest enemies spring an ambush',
      'a server fault drops us into a region that was never finished',
    ],
  },
] as const;

export function rollSeed(play: OverlordPlay): undefined {
  const rolls = SEED_TABLES.map(({ label }) => play.dice.roll({ label, count: 1, sides: 5 }));
  const [errand, reason, twist] = SEED_TABLES.map(
    ({ lead, rows }, table) => `${lead} ${rows[(rolls[table]?.faces[0] ?? 1) - 1]}`,
  );
  play.emit({ type: 'seed.rolled', text: `${errand}, ${reason}. ${twist}.`, rolls });
}
