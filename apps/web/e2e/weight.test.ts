import { GAMES } from '@roundkeeper/rules/games';
import { expect } from 'vitest';
import { atTable, test } from './harness/index.ts';

/** A jump of some 25 kB is zod: something that the page needs at once shares a file with a schema. */
const MOST_SCRIPT_BYTES = 140_000;

test.for([...GAMES.values()].map(({ id }) => id))(
  'a player of %s can act within 140 kB of script',
  async (game, { server, open, annotate }) => {
    const { id, token } = await server.api.create({ game, trial: true });
    const page = await atTable(await open('phone', server.link(id, token)));
    await page.waitForLoadState('networkidle');

    const sizes = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .filter((entry) => entry instanceof PerformanceResourceTiming)
        .filter(({ name }) => name.endsWith('.js'))
        .map(({ encodedBodySize }) => encodedBodySize),
    );
    const bytes = sizes.reduce((sum, size) => sum + size);

    await annotate(`${bytes} bytes in ${sizes.length} files`);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(MOST_SCRIPT_BYTES);
  },
);
