import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { TestTable } from '../testing/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { race } from '../testing/race.ts';

it('takes all of the items or none, and outlasts an undo', () => {
  const { table, host } = raceDay();
  const fox = { item: { name: 'Fox' } };

  const { message } = table.refusal(host, {
    type: 'shelf.put',
    items: [fox, { item: { name: '' } }],
  });
  expect(message).toMatch(/^1\.name: is empty/);

  table.send(host, { type: 'shelf.put', items: [fox] });
  table.send(host, { type: 'rewind.undo' });
  const { shelf } = table.view(host).table;
  expect(Object.values(shelf)).toEqual([{ name: 'Fox' }]);

  table.send(host, { type: 'shelf.remove', ids: Object.keys(shelf) });
  expect(table.view(host).table.shelf).toEqual({});
});

it('replaces an item by its id, and lets nobody make an id up', () => {
  const { table, host } = raceDay();
  const put = (name, id) => ({ type: 'shelf.put', items: [{ id, item: { name } }] });
  table.send(host, put('Fox'));
  const [id] = Object.keys(table.view(host).table.shelf);

  table.send(host, put('Wolf', id));
  expect(table.view(host).table.shelf).toEqual({ [id]: { name: 'Wolf' } });

  // The dice check would take a field of this name for a revealed seed.
  expect(table.refusal(host, put('Bear', 'proof')).reason).toBe('no_such_item');
});

it.each(['x', '語'])('holds only so many bytes of %s, however few the items', (letter) => {
  const prepared = z.object({ lore: z.string() });
  const table = new TestTable({ ...race, schemas: { ...race.schemas, prepared } });
  const lore = letter.repeat(LIMITS.shelfBytes / 2 / new Blob([letter]).size);
  const put = { type: 'shelf.put', items: [{ item: { lore } }] };

  table.send(table.host, put);
  expect(table.refusal(table.host, put).reason).toBe('shelf_full');
});

it("keeps two people's changes to one item, and refuses the second of a clash", () => {
  const prepared = z.object({ name: z.string(), paces: z.int() });
  const table = new TestTable({ ...race, schemas: { ...race.schemas, prepared } });
  const base = { name: 'Fox', paces: 1 };
  table.send(table.host, { type: 'shelf.put', items: [{ item: base }] });
  const [id] = Object.keys(table.view(table.host).table.shelf);
  const edit = (to) => ({ type: 'shelf.put', items: [{ id, base, item: { ...base, ...to } }] });

  table.send(table.host, edit({ paces: 4 }));
  table.send(table.host, edit({ name: 'Wolf' }));
  expect(table.refusal(table.host, edit({ paces: 2 })).reason).toBe('edit_conflict');
  expect(table.view(table.host).table.shelf).toEqual({ [id]: { name: 'Wolf', paces: 4 } });
});
