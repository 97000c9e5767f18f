import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { LIMITS } from './limits.ts';

it('has every limit in the manual, at its present value', async () => {
  const manual = await readFile(new URL('../../../docs/limits.md', import.meta.url), 'utf8');
  const rows = manual.matchAll(/\| +([\d,]+) \| `(\w+)`/g);
  const stated = Array.from(rows, ([, most, name]) => [name, Number(most.replaceAll(',', ''))]);

  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
