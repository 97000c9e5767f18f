import { LIMITS } from '@roundkeeper/protocol';
import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';

/** The encounter and each game export their own as `…_LIMITS`, from a `limits.ts` in their folder. */
const modules = import.meta.glob(['../*/limits.ts', './*/limits.ts'], { eager: true });

it('has every limit in the manual, at its present value', async () => {
  const manual = await readFile(
    new URL('../../../../docs/reference/limits.md', import.meta.url),
    'utf8',
  );
  const rows = manual.matchAll(/\| +([\d,]+) \| `(\w+)`/g);
  const stated = Array.from(rows, ([, most, name]) => [name, Number(most.replaceAll(',', ''))]);

  const own = Object.values(modules)
    .flatMap(Object.entries)
    .flatMap(([name, limits]) => (name.endsWith('LIMITS') ? [limits] : []));
  expect(stated.sort()).toEqual([LIMITS, ...own].flatMap(Object.entries).sort());
});
