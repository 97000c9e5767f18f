/*
 * Whoever is asked to agree sees all that they are agreeing to. Every command that can go to a vote
 * is built from its schema, and then changed one field at a time: the vote must read differently.
 */

import { GAMES } from '@roundkeeper/rules/games';
import { PROBES, TestTable } from '@roundkeeper/rules/testing';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';

/** Longer than any list that a question names in full. */
const LONG_LIST = 5;
/** Sheets within a sheet. Five of each would be more than a vote spells out. */
const HOLDS_SHEETS = new Set(['phases', 'reinforcements']);
const CAST = Array.from({ length: LONG_LIST + 1 }, (_, nth) => `extra${nth}`);
const NAMES_A_CHARACTER = new Set(['by', 'character', 'characters', 'targets', 'order', 'to']);

/** Fields that a vote need not show, by their path. */
const SILENT = [
  // They tie the command to one moment, and it is refused if that has passed.
  /^[\w.]+ (prompt|result|attempt|once)$/,
  // It notes where the foes came from, and they are shown in full.
  /^fight\.start scene$/,
  // The cost beside the move replaces it.
  /^move\.price move\.cost$/,
  // A line can say that there is a picture, but not which.
  /sheet\.portrait$/,
];

/**
 * A value that fits the schema, with every optional field, and each way to change one field of it.
 * A change is a list of pairs, before and after, of which at least one has to read differently.
 */
function sample(schema, field, nth = 0) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return oneOf(choices.map((choice) => sample(choice, field, nth)));
  if (schema.type === 'object') return fieldsOf(schema, nth);
  if (schema.type === 'array') return listOf(schema, field);

  const [value, ...others] = valuesOf(schema, field, nth);
  return { value, changes: others.map((to) => ({ path: [], pairs: [[value, to]] })) };
}

function valuesOf(schema, field, nth) {
  if ('const' in schema) return [schema.const];
  if (schema.enum) return schema.enum;
  if (schema.type === 'null') return [null];
  if (schema.type === 'boolean') return [true, false];
  if (schema.type === 'string') {
    return NAMES_A_CHARACTER.has(field) ? [CAST[nth], CAST.at(-1)] : [`one${nth}`, 'other'];
  }
  const least = Math.max(schema.minimum ?? 1, 1);
  return [least, least + 1].filter((number) => number <= (schema.maximum ?? Infinity));
}

function oneOf([first, ...others]) {
  const swaps = others.map(({ value }) => ({ path: [], pairs: [[first.value, value]] }));
  return { ...first, changes: [...swaps, ...[first, ...others].flatMap(({ changes }) => changes)] };
}

function fieldsOf({ properties = {} }, nth) {
  // Without the version that it started from, an edit stands as it is sent.
  const fields = Object.entries(properties).filter(([key]) => key !== 'base');
  const parts = fields.map(([key, schema]) => [key, sample(schema, key, nth)]);
  const value = Object.fromEntries(parts.map(([key, part]) => [key, part.value]));

  // A field may count only beside a certain choice, as an item's amount does beside its kind.
  const otherChoices = fields.flatMap(([key, schema]) =>
    (schema.enum ?? []).map((choice) => ({ ...value, [key]: choice })),
  );
  const changes = parts.flatMap(([key, part]) => {
    const wholes = typeof part.value === 'object' ? [value] : [value, ...otherChoices];
    return within(
      part,
      [key],
      wholes.map((whole) => (changed) => ({ ...whole, [key]: changed })),
    );
  });
  return { value, changes };
}

/** Only its last item is changed, which is the one that a question would leave out. */
function listOf({ prefixItems, items, minItems = 0, maxItems = Infinity }, field) {
  const length = Math.min(Math.max(HOLDS_SHEETS.has(field) ? 1 : LONG_LIST, minItems), maxItems);
  const schemas = prefixItems ?? Array.from({ length }, () => items);
  const parts = schemas.map((schema, nth) => sample(schema, field, nth));
  const value = parts.map((part) => part.value);
  return { value, changes: within(parts.at(-1), [], [(changed) => value.with(-1, changed)]) };
}

function within({ changes }, steps, wrappers) {
  return changes.map(({ path, pairs }) => ({
    path: [...steps, ...path],
    pairs: wrappers.flatMap((wrap) => pairs.map((pair) => pair.map(wrap))),
  }));
}

const VOTER = { seat: 'another', gm: false, tableHasGm: false };

/** What the public sees of a demo that has enough characters to fill any list. */
function crowdedView(game, houseRules) {
  const table = new TestTable(game, { opening: 'demo', houseRules });
  PROBES[game.id].join(table, table.join('Mara'));

  const { game: seen } = table.view();
  const model = Object.values(seen.characters).find(({ owner }) => owner !== null);
  const extras = Object.fromEntries(CAST.map((id) => [id, { ...model, id, name: id }]));
  return { ...seen, characters: { ...seen.characters, ...extras } };
}

describe.each([...GAMES.values()])('$name', (game) => {
  // Some fields count only under a house rule.
  const views = [{}, ...PROBES[game.id].variants].map((rules) => crowdedView(game, rules));

  /** The question and its detail, with the amount that the proposer suggests. */
  function shown(sent) {
    const command = game.schemas.command.parse(sent);
    const rulings = views.map((view) => game.ruling(view, command, VOTER));
    return JSON.stringify(
      rulings.map((ruling) => [ruling?.question, ruling?.detail, command[ruling?.amount?.field]]),
    );
  }

  const schema = z.toJSONSchema(game.schemas.command, { io: 'input', unrepresentable: 'any' });
  const ruled = (schema.oneOf ?? schema.anyOf)
    .map((command) => sample(command, ''))
    .filter(({ value }) => game.ruling(views[0], game.schemas.command.parse(value), VOTER));

  it('has commands that go to a vote', () => {
    expect(ruled.length).toBeGreaterThan(0);
  });

  it.each(ruled)('shows every field of $value.type', ({ value, changes }) => {
    const unseen = changes
      .filter(({ pairs }) => pairs.every(([from, to]) => shown(from) === shown(to)))
      .map(({ path }) => `${value.type} ${path.join('.')}`)
      .filter((field) => !SILENT.some((silent) => silent.test(field)));

    expect([...new Set(unseen)]).toEqual([]);
  });
});
