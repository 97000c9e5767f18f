/* What random players write: words that can be told apart, sheets and heroes. */

import type { Id } from '@roundkeeper/protocol';
import { seededDice, sumOf, type Dice } from '@roundkeeper/rules/dice';
import type { SessionView } from '@roundkeeper/rules/table';

export type AnyCommand = { type: string } & Record<string, unknown>;

/** Each name and text holds one of these, which nothing else in the session does. */
export const MARKER = /Qz\d+z/g;

export class Chance {
  readonly #dice: Dice;
  #words = 0;

  constructor(seed: number) {
    this.#dice = seededDice(seed);
  }

  below(sides: number): number {
    return sumOf(this.#dice.roll({ label: '', count: 1, sides })) - 1;
  }

  oneIn(sides: number): boolean {
    return this.below(sides) === 0;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(Math.max(1, items.length))];
  }

  weighted<Item>(choices: [weight: number, item: Item][]): Item | undefined {
    return this.pick(choices.flatMap(([weight, item]) => Array<Item>(weight).fill(item)));
  }

  name(): string {
    return `Qz${++this.#words}z`;
  }

  line(): string {
    return `${this.name()} ${this.pick(['waits', 'says “no”', 'costs $& \\ "9"', 'é 🎲 <b>'])}`;
  }
}

/** What a player has to go on when they write a command. */
export interface Situation {
  chance: Chance;
  view: SessionView;
  seat: Id;
  /** One that has been uploaded and not taken out. */
  picture: Id | undefined;
}

export type Author = (situation: Situation) => AnyCommand | undefined;

/** By game: a command that brings in or changes a person's own work. */
export const AUTHORS: Record<string, Author> = {
  overlord: (situation) => encounterCommand(situation, overlordSheet),
  aym: (situation) => encounterCommand(situation, aymSheet),
  ld50: storyCommand,
};

function overlordSheet(chance: Chance, entries: number): object {
  const names = ['hp', 'mp', 'physAtk', 'physDef', 'evasion', 'magAtk', 'magDef', 'resistance'];
  const some = (entry: () => object) => Array.from({ length: entries }, entry);
  return {
    name: chance.name(),
    epithet: chance.line(),
    stats: Object.fromEntries([...names, 'special'].map((stat) => [stat, 10 + chance.below(70)])),
    jobClasses: some(() => ({ name: chance.name(), level: 1 + chance.below(5) })),
    gear: some(() => ({ name: chance.name(), stat: 'physAtk' })),
    moves: [
      { kind: 'attack', name: chance.name(), cost: 1, stat: 'magAtk' },
      { kind: 'action', name: chance.name(), cost: 0, effect: { name: chance.name(), rounds: 2 } },
    ],
  };
}

function aymSheet(chance: Chance, entries: number): object {
  const some = (entry: object) =>
    Array.from({ length: entries }, () => ({ name: chance.name(), note: chance.line(), ...entry }));
  return {
    name: chance.name(),
    role: 'caster',
    profile: { species: chance.line() },
    bought: { physAtk: chance.below(20), magAtk: chance.below(20), hp: chance.below(40) },
    abilities: some({ rank: 2, cost: 5, kind: 'magical', bonusDice: 2 }),
    skills: [{ name: chance.name(), stat: 'physAtk', ranks: 1 }],
    inventory: some({ kind: 'heal', amount: 3, count: 2 }),
  };
}

function encounterCommand(
  { chance, view, seat, picture }: Situation,
  sheetOf: (chance: Chance, entries: number) => object,
): AnyCommand | undefined {
  const portrait = () => chance.oneIn(3) && picture && { portrait: picture };
  const sheet = () => ({ ...sheetOf(chance, chance.oneIn(8) ? 50 : 1), ...portrait() });
  // Automatic foes would move by the clock, and no seed could repeat that.
  const foes = () => [
    {
      sheet: sheet(),
      count: chance.oneIn(6) ? 12 : 1,
      automatic: false,
      ...(view.table.hasGm && { hidden: chance.oneIn(4), veiled: chance.oneIn(4) }),
    },
  ];

  const all = Object.values(view.game.characters);
  const one = chance.pick(all);
  const characters = [one?.id];
  const base: object = one && 'sheet' in one && one.sheet ? one.sheet : {};
  const shelved = chance.pick(Object.entries(view.table.shelf ?? {}));
  const item = () =>
    chance.oneIn(2)
      ? { kind: 'foe', sheet: sheet() }
      : { kind: 'encounter', name: chance.name(), foes: foes() };

  const edited = () =>
    chance.oneIn(3) ? sheet() : { ...base, name: chance.name(), ...portrait() };
  const crowd = () => all.filter(() => chance.oneIn(2)).map(({ id }) => id);

  return chance.weighted<() => AnyCommand>([
    [3, () => ({ type: 'combatant.join', sheet: sheet() })],
    [3, () => ({ type: 'foes.add', foes: foes() })],
    [4, () => ({ type: 'fight.start' })],
    [1, () => ({ type: 'fight.end' })],
    [3, () => ({ type: 'sheet.edit', character: one?.id, base, sheet: edited() })],
    [1, () => ({ type: 'sheet.approve', character: one?.id })],
    [1, () => ({ type: 'character.assign', character: one?.id, seat })],
    [1, () => ({ type: 'combatants.set', characters, to: { hidden: false, veiled: false } })],
    [1, () => ({ type: 'combatants.set', characters, to: { side: chance.name() } })],
    [all.length > 15 ? 6 : 0, () => ({ type: 'combatants.remove', characters: crowd() })],
    [1, () => ({ type: 'health.damage', characters, amount: 1 + chance.below(60) })],
    [1, () => ({ type: 'condition.add', characters, name: chance.name(), rounds: 2 })],
    [2, () => ({ type: 'shelf.put', items: [{ item: item() }] })],
    [1, () => ({ type: 'shelf.put', items: [{ id: shelved?.[0], item: item() }] })],
    [1, () => ({ type: 'shelf.remove', ids: [shelved?.[0]] })],
  ])?.();
}

function storyCommand({ chance, view, picture }: Situation): AnyCommand | undefined {
  const text = () => (chance.oneIn(4) ? 'The very same words.' : chance.line());
  const aspect = () => ({ name: chance.name(), modifier: 2 });
  const hero = () => ({ name: chance.name(), description: text(), aspects: [aspect()] });

  const one = chance.pick(Object.values(view.game.characters));
  const [character, by] = [one?.id, { by: one?.id, step: String(view.step) }];
  const base = { name: one?.name, description: one && Reflect.get(one, 'description') };
  const change = () =>
    chance.oneIn(2) ? { name: chance.name(), portrait: picture } : { description: text() };
  const story = () => ({ title: chance.name(), setting: text(), opening: text(), goal: text() });
  const attempt = () => ({
    action: 'Assault',
    approach: 'Bravely',
    dc: 8,
    circumstances: [{ name: chance.name(), value: 1 }],
  });

  return chance.weighted<() => AnyCommand>([
    [3, () => ({ type: 'story.begin', ...story(), hero: hero() })],
    [1, () => ({ type: 'story.end', reached: true, text: text() })],
    [1, () => ({ type: 'goal.replace', reached: false, goal: text() })],
    [3, () => ({ type: 'journal.write', text: text() })],
    [2, () => ({ type: 'hero.join', hero: hero() })],
    [3, () => ({ type: 'hero.edit', character, base, ...base, ...change() })],
    [1, () => ({ type: 'aspect.write', character, aspect: aspect() })],
    [4, () => ({ type: 'obstacle.face', ...by, text: text() })],
    [4, () => ({ type: 'attempt.roll', ...by, ...attempt(), text: text() })],
    [1, () => ({ type: 'scene.pass', ...by, as: 'intermission', text: text() })],
    [1, () => ({ type: 'outcome.note', ...by, name: chance.name() })],
    [1, () => ({ type: 'dungeon.enter', ...by, name: chance.name() })],
    [1, () => ({ type: 'doom.gain', text: text() })],
    [1, () => ({ type: 'inspiration.gain', text: text() })],
  ])?.();
}
