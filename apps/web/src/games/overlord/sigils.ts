import Axe from '@lucide/svelte/icons/axe';
import Bell from '@lucide/svelte/icons/bell';
import Bow from '@lucide/svelte/icons/bow-arrow';
import Bug from '@lucide/svelte/icons/bug';
import Cog from '@lucide/svelte/icons/cog';
import Crown from '@lucide/svelte/icons/crown';
import Flame from '@lucide/svelte/icons/flame';
import Ghost from '@lucide/svelte/icons/ghost';
import Moon from '@lucide/svelte/icons/moon-star';
import PawPrint from '@lucide/svelte/icons/paw-print';
import Shield from '@lucide/svelte/icons/shield-half';
import Skull from '@lucide/svelte/icons/skull';
import Snowflake from '@lucide/svelte/icons/snowflake';
import Swords from '@lucide/svelte/icons/swords';
import Mask from '@lucide/svelte/icons/venetian-mask';
import Wand from '@lucide/svelte/icons/wand-sparkles';
import type { Sheet } from '@roundkeeper/rules/games/overlord';
import type { Sigil, Depicted } from '../contract.ts';

/** The first that matches wins, so that a Bone Knight bears a skull and not a shield. */
const SIGILS: (Sigil & { words: string })[] = [
  { icon: Skull, hue: 305, words: 'bone skeleton skull lich undead necromancer zombie' },
  { icon: Ghost, hue: 275, words: 'gloom ghost wraith shade phantom' },
  { icon: Flame, hue: 38, words: 'pyromancer fire flame ember' },
  { icon: Snowflake, hue: 225, words: 'glacier frost ice cryomancer' },
  { icon: Crown, hue: 85, words: 'regent king queen lord overlord' },
  { icon: Cog, hue: 70, words: 'clockwork golem automaton' },
  { icon: Bug, hue: 120, words: 'swarm insect spider' },
  { icon: PawPrint, hue: 55, words: 'boar beast wolf hound' },
  { icon: Shield, hue: 250, words: 'knight guardian paladin' },
  { icon: Mask, hue: 165, words: 'cutpurse thief rogue assassin bandit goblin' },
  { icon: Bell, hue: 95, words: 'cleric priest priestess bishop' },
  { icon: Moon, hue: 320, words: 'summoner druid' },
  { icon: Axe, hue: 22, words: 'berserker barbarian ogre brute' },
  { icon: Bow, hue: 145, words: 'archer ranger hunter' },
  { icon: Wand, hue: 350, words: 'witch warlock wizard mage sorcerer caster apprentice' },
  { icon: Swords, hue: 200, words: 'duellist fighter warrior skirmisher' },
];

function sigilIn(text: string): Sigil | undefined {
  const said = text.toLowerCase().split(/\W+/);
  return SIGILS.find(({ words }) => words.split(' ').some((word) => said.includes(word)));
}

/** What a character's name suggests or, failing that, its first class. */
export function sigilOf(character: Depicted & { sheet?: Sheet; foe?: boolean }): Sigil | undefined {
  const { name, sheet, foe } = character;
  // Only the GM has a foe's sheet, and a foe should look the same to everybody.
  const calling = foe ? undefined : (sheet?.jobClasses[0] ?? sheet?.racialClasses[0]);
  return sigilIn(name) ?? sigilIn(calling?.name ?? '');
}
