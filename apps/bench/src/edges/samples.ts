/* Input of a given size. */

import { crc32 } from 'node:zlib';
import { PNG } from '../../../server/src/testing/pictures.ts';
import { MOST } from './run.ts';
import type { Command } from './table.ts';

export function list<Item>(length: number, item: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => item(index));
}

/** Different for each start. */
export function text(length: number, start: string | number = 'A'): string {
  return `${start} `.padEnd(length, 'long words ').slice(0, -1) + 'x';
}

export function smallSheet(name: string, rest = {}): object {
  return { name, role: 'front-lines', ...rest };
}

/** An AYM sheet with every list and text full: about 44 kB. No two names give it a text in common. */
export function largeSheet(name: string): object {
  const entries = (kind: string, rest: (label: string) => object) =>
    list(MOST.sheetEntries, (index) => {
      const label = `${name} ${kind} ${index}`;
      return { name: text(MOST.name, label), ...rest(label) };
    });
  const note = (label: string) => text(MOST.line, label);

  return smallSheet(name, {
    abilities: entries('ability', (label) => ({
      note: note(label),
      rank: 2,
      cost: 10,
      kind: 'physical',
      condition: { name: text(20, name), rounds: 2, stat: 'speed', dice: -1 },
    })),
    skills: entries('skill', () => ({ stat: 'speed', ranks: 1 })),
    inventory: entries('item', (label) => ({ note: note(label) })),
  });
}

/** A PNG that states this width, padded to this length. */
export function picture({
  bytes = PNG.length,
  width = 3,
}: {
  bytes?: number;
  width?: number;
}): Blob {
  const file = Buffer.concat([PNG], bytes);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return new Blob([file], { type: 'image/png' });
}

/** As many large sheets as fit in one command. */
export const SHEETS_TO_A_COMMAND = 22;

export const say = (words: string): Command => ({ type: 'chat.say', text: words });
export const roll = (notation: string): Command => ({ type: 'dice.roll', notation });
export const LARGEST_ROLL = roll(`${MOST.dice}d${MOST.dieSides}`);
export const addFoe = (sheet: object, count = 1): Command => ({
  type: 'foes.add',
  foes: [{ sheet, count }],
});
export const join = (sheet: object): Command => ({ type: 'combatant.join', sheet });
export const hurt = (character: string): Command => ({
  type: 'health.damage',
  characters: [character],
  amount: 1,
});
export const ability = (rest: object): object => ({
  abilities: [{ name: 'Sweep', rank: 2, cost: 10, kind: 'physical', ...rest }],
});
export const hero = (rest: object): Command => ({
  type: 'hero.join',
  hero: { name: 'Wren', ...rest },
});

export function addLargeFoes(first: number, count: number, rest = {}): Command {
  const foes = list(count, (index) => ({ sheet: largeSheet(`Foe ${first + index}`), ...rest }));
  return { type: 'foes.add', foes };
}

export function overlordSheet(rest: object): object {
  const names = 'hp mp physAtk physDef evasion magAtk magDef resistance special'.split(' ');
  return { name: 'Ogre', stats: Object.fromEntries(names.map((name) => [name, 50])), ...rest };
}

export function aspects(count: number): object[] {
  return list(count, (at) => ({ name: text(MOST.name, at), modifier: 1 }));
}

export function training(count: number): object[] {
  const name = (index: number) => text(MOST.name, index);
  return list(count, (at) => ({ action: name(at % 21), approach: name((at / 21) | 0), level: 1 }));
}
