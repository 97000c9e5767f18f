import { GAMES } from '@roundkeeper/rules/games';
import { expect } from 'vitest';
import { atTable, test } from './harness/index.ts';

const MOST_SCRIPT_BYTES = 150_000;

test.for([...GAMES.values()].map(({ id }) => id))(
  'a player of %s can act within 150 kB of script',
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
