import { produce } from 'immer';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { factsWithPhases } from '../encounter/sheets.ts';
import { kit as aym } from './aym/kit.ts';
import { kit as overlord } from './overlord/kit.ts';

function* leaves(value, path = []) {
  if (typeof value !== 'object') yield [path, value];
  else for (const [key, part] of Object.entries(value)) yield* leaves(part, [...path, key]);
}

function othersThan(value, choices) {
  if (typeof value === 'number') return [value + 1, value - 1];
  return typeof value === 'boolean' ? [!value] : [`${value}!`, ...choices];
}

/** The fields of these sheets that can be changed with no change to what is told of them. */
function untold({ sheet: schema, readyMade, stockFoes, facts }) {
  const factsOf = (sheet) => factsWithPhases({ facts }, sheet);
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  const choices = [...leaves(described)].filter(([path]) => path.at(-2) === 'enum');
  const words = [...new Set(choices.map(([, word]) => word))];
  const silent = new Set();

  for (const { sheet } of [...readyMade, ...stockFoes]) {
    const told = JSON.stringify(factsOf(sheet));
    for (const [path, value] of leaves(sheet)) {
      for (const other of othersThan(value, words).filter((one) => one !== value)) {
        const { data } = schema.safeParse(
          produce(sheet, (draft) => {
            path.slice(0, -1).reduce((holder, key) => holder[key], draft)[path.at(-1)] = other;
          }),
        );
        if (data && JSON.stringify(factsOf(data)) === told) {
          const field = path.filter((key) => !/^\d+$/.test(key)).join('.');
          silent.add(field.replace(/^phases.*\.sheet\./, ''));
        }
      }
    }
  }
  return [...silent].sort();
}

// The encounter tells of the name by itself.
it('tells of every field of an Overlord sheet', () => {
  expect(untold(overlord)).toEqual(['name']);
});

it('tells of every field of an AYM sheet, but for those that the rest of it makes idle', () => {
  expect(untold(aym)).toEqual(['abilities.bonusDice', 'inventory.amount', 'leaning', 'name']);
});
