/* What holds of people's words in every game, whatever is played. */

import { isRefusal, LIMITS, markOf } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { seededDice, sumOf } from '../dice/index.ts';
import { fieldsOf } from '../game/fields.ts';
import { schemaOfEvent, TABLE_COMMANDS } from '../table/index.ts';
import { isNameOrNote, stockOf } from '../table/words.ts';
import { PROBES, TestTable } from '../testing/index.ts';
import { GAMES } from './index.ts';
import { TALES } from './ld50/tales.ts';

/** Stands for a word that nobody has written before. */
const NEW = 'new word';
const WRITTEN = /Zq\d+x/g;

const inAFight = (by) => [
  { type: 'condition.add', characters: [by.id], name: NEW, rounds: 2 },
  { type: 'combatants.set', characters: [by.id], to: { side: NEW } },
  { type: 'sheet.edit', character: by.id, sheet: by.sheet },
  { type: 'foes.add', foes: [{ sheet: by.sheet, side: NEW }] },
  { type: 'reward.give', to: by.id, items: [{ name: NEW, note: NEW }], coins: 3 },
];

/** The commands that bring in words and are never among the listed moves. */
const WRITING = {
  overlord: (by, other) => [
    ...inAFight(by),
    { type: 'special.try', by: by.id, what: NEW },
    { type: 'challenge.roll', entrants: [{ character: by.id, stat: 'special' }], what: NEW },
    {
      type: 'attack.make',
      by: by.id,
      stat: 'physAtk',
      targets: [other.id],
      effect: { name: NEW, rounds: 2 },
    },
    { type: 'move.price', character: by.id, cost: 1, move: { kind: 'action', name: NEW, cost: 1 } },
    { type: 'check.set', challenge: { task: NEW } },
    { type: 'check.answer', character: by.id },
    { type: 'sasuga.award', character: by.id },
    { type: 'sasuga.coup', by: by.id, text: NEW },
  ],
  aym: (by, other) => [
    ...inAFight(by),
    { type: 'check.set', challenge: { task: NEW, target: 5 } },
    { type: 'check.skill', by: by.id, skill: by.sheet.skills[0]?.name },
    {
      type: 'item.use',
      by: by.id,
      targets: [by.id],
      item: by.sheet.inventory[0]?.name,
      intent: NEW,
    },
    {
      type: 'attack.basic',
      by: by.id,
      targets: [other.id],
      kind: 'magical',
      skill: by.sheet.skills[0]?.name,
    },
  ],
  ld50: (by, _, { tables, graveyard }) => [
    { type: 'story.begin', title: NEW, setting: NEW, opening: NEW, goal: NEW, hero: TALES[0].hero },
    { type: 'goal.replace', reached: true, goal: NEW },
    { type: 'hero.edit', character: by.id, name: NEW, description: NEW },
    { type: 'aspect.write', character: by.id, aspect: { name: NEW, modifier: 1 } },
    { type: 'tables.edit', tables: { ...tables, prompts: [NEW, NEW] } },
    { type: 'obstacle.face', by: by.id, text: NEW },
    { type: 'outcome.note', by: by.id, name: NEW },
    { type: 'oracle.ask', question: NEW, likelihood: 'Even', stakes: 'harm' },
    { type: 'dungeon.enter', by: by.id, name: NEW },
    { type: 'dungeon.study', by: by.id },
    { type: 'doom.gain', text: NEW },
    { type: 'grave.inscribe', grave: graveyard[0]?.id, epitaph: NEW },
  ],
};

function picker(seed) {
  const dice = seededDice(seed);
  return (items) => items[sumOf(dice.roll({ label: '', count: 1, sides: items.length || 1 })) - 1];
}

function demo(game, seed) {
  const table = new TestTable(game, { opening: 'demo', seed });
  const player = table.join('Mara');
  PROBES[game.id].join(table, player);
  return { table, player };
}

/** Plays listed moves, and gives what came of each in numbers. */
function playOn(table, seed, moves) {
  const pick = picker(seed);
  return Array.from({ length: moves }, (_, move) => {
    const action = pick(table.actions(table.host));
    const entries = action ? table.send(table.host, action.command, { id: `on ${move}` }) : [];
    return entries.map(({ kind, by, impacts, rolls }) => [
      kind,
      by,
      impacts,
      rolls?.map(({ faces }) => faces),
    ]);
  });
}

/** A demo in which half the commands bring in words, and no word is like another. */
function wordy(game, seed) {
  const { table, player } = demo(game, seed);
  const pick = picker(seed);
  const refusals = [];
  let count = 0;

  const fresh = () => `Zq${count++}x`;
  const { words, documents } = fieldsOf(game);
  const { command: schema, prepared } = game.schemas;
  const reworded = (sheet) => words.mapTexts(prepared, { kind: 'foe', sheet }, fresh).sheet;
  const inOwnWords = (command) =>
    words.mapTexts(schema, documents.map(schema, command, reworded), (text) =>
      text === NEW ? fresh() : text,
    );

  for (let move = 0; move < 160; move++) {
    const everybody = Object.values(table.state.characters);
    const by = table.state.characters[table.state.fight?.active] ?? pick(everybody);
    const command =
      move % 2 === 0
        ? pick(WRITING[game.id]?.(by, pick(everybody), table.state) ?? [])
        : pick(table.actions(table.host))?.command;
    const outcome = command && table.attempt(table.host, inOwnWords(command));
    if (outcome && isRefusal(outcome)) refusals.push(outcome);
  }
  return { table, player, refusals };
}

/** The paths of the fields that take any text and have no mark. */
function unmarkedIn(schema, path) {
  if (markOf(schema) && markOf(schema) !== 'document') return [];
  if (schema instanceof z.ZodString) return schema.safeParse('Any words').success ? [path] : [];

  const {
    shape = {},
    options = [],
    items = [],
    element,
    innerType,
    keyType,
    valueType,
    in: piped,
  } = schema.def;
  const at = shape.type instanceof z.ZodLiteral ? shape.type.value : path;
  const inner = [...options, ...items, element, innerType, keyType, valueType, piped];
  return [
    ...Object.entries(shape).flatMap(([key, field]) => unmarkedIn(field, `${at} ${key}`)),
    ...inner.flatMap((part) => (part ? unmarkedIn(part, path) : [])),
  ];
}

it('marks all free text in the commands of the table, but for ids, hashes and two that go their own way', () => {
  const unmarked = [...TABLE_COMMANDS.values()].flatMap(({ schema }) => unmarkedIn(schema, ''));
  const prose = unmarked.filter((path) => !/ (tokenHash|entry|rules)$/.test(path));

  // A roll's words become its comment, and only a GM ever reads the notes.
  expect(prose).toEqual(['dice.roll notation', 'notes.write text', 'notes.write base']);
});

it.each([
  '2d6 Zq1x',
  '2d6 [Zq1x] + 3',
  '1d4 fire + (2d6 [Zq1x]) # Zq2x',
  '(1d6 [Zq1x]) * 2 (Zq2x)',
])('takes every word out of the roll %s', (notation) => {
  const { table } = demo(GAMES.get('aym'), 1);
  const [entry] = table.send(table.host, { type: 'dice.roll', notation });
  expect(entry.text).toContain('Zq1x');

  table.send(table.host, { type: 'entry.remove', entry: entry.id });
  expect(JSON.stringify([table.rows, table.feed()]).match(WRITTEN)).toBeNull();
});

describe.each([...GAMES.values()])('in $name', (game) => {
  it('all free text in a command is marked', () => {
    expect(unmarkedIn(game.schemas.command, '')).toEqual([]);
  });

  it('so is all that is stored, but for the terms of the rules', () => {
    const unmarked = [game.schemas.event, game.schemas.state].flatMap((each) =>
      unmarkedIn(each, ''),
    );
    expect(unmarked.filter((path) => !/ (effect|kind|grade|rolls? label)$/.test(path))).toEqual([]);
  });

  it('every name that the rules make is in the stock, or is told apart by a number', () => {
    for (let seed = 1; seed <= 6; seed++) {
      const { table } = demo(game, seed);
      playOn(table, seed, 150);

      const names = table.rows
        .flatMap(({ events }) => events)
        .flatMap((event) => fieldsOf(game).words.texts(schemaOfEvent(game, event), event))
        .filter(isNameOrNote)
        .map(({ text }) => text);
      const own = names.filter((name) => !stockOf(game).has(name) && !/\d$/.test(name));
      // A session is called after its game until somebody names it.
      expect(new Set(own.filter((name) => name !== game.name))).toEqual(new Set(['Mara']));
    }
  });

  describe.each([1, 2, 3])('with seed %i', (seed) => {
    it('no tag of a passage reaches anybody', () => {
      const { table, player, refusals } = wordy(game, seed);
      const sent = [table.host, player, undefined].map((seat) => table.bytes(seat));

      expect(refusals).not.toEqual([]);
      expect(
        [...sent, JSON.stringify(refusals)].join().match(/.{0,80}\\u000[1-3]/)?.[0],
      ).toBeUndefined();
    });

    it('every word can be taken out, and play goes on as it would have', () => {
      const { table, player } = wordy(game, seed);
      const words = Array.from({ length: LIMITS.entryWords }, (_, place) => place);
      const left = () =>
        JSON.stringify([
          table.rows,
          table.view(table.host),
          table.feed(table.host),
          table.feed(player),
        ]);
      if (WRITING[game.id]) expect(new Set(left().match(WRITTEN)).size).toBeGreaterThan(20);

      for (const { id } of table.feed(table.host))
        table.attempt(table.host, { type: 'entry.remove', entry: id, words });

      expect(left().match(/.{0,120}Zq\d+x.{0,40}/)?.[0]).toBeUndefined();
      expect(playOn(table, seed, 60)).toEqual(playOn(wordy(game, seed).table, seed, 60));
    });
  });
});
