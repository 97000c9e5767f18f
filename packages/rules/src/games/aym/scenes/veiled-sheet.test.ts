import { expect, it } from 'vitest';
import { TestTable } from '../../../testing/index.ts';
import { aym } from '../index.ts';

it('shows the public nothing when a veiled foe gains a power that would need approval', () => {
  const table = new TestTable(aym, { opening: 'demo' });
  const [{ sheet }] = Object.values(table.state.characters);
  const harmless = { ...sheet, abilities: [], inventory: [] };
  table.send(table.host, { type: 'foes.add', foes: [{ sheet: harmless, veiled: true }] });
  const before = table.bytes();

  table.send(table.host, {
    type: 'sheet.edit',
    character: Object.keys(table.state.characters).at(-1),
    sheet: { ...harmless, abilities: [{ ...sheet.abilities[0], bonusDice: 9 }] },
  });

  expect(table.bytes()).toBe(before);
});
