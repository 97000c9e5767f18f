import { firstReleaseExport, importFile, thisReleaseExport } from '../contenders/campaigns.ts';
import { firstRelease, thisRelease } from '../contenders/index.ts';
import { withLoadedServer } from '../load/loaded-server.ts';
import { time } from '../load/stopwatch.ts';
import { SINCE_FIRST_RELEASE, type Measure } from './measure.ts';

/** No entry of the campaign holds it. */
export const IN_VAIN = { search: 'dragon' };

export const record: Measure = {
  id: 'record',
  title: SINCE_FIRST_RELEASE,
  columns: {
    import: 'Importing 100,000 rows, ms',
    verify: 'Checking the dice of 100,000 rows, ms',
    search: 'Searching 100,000 rows in vain, ms',
  },
  contenders: [thisRelease, firstRelease],

  async run(contender) {
    const file = await (contender === firstRelease
      ? firstReleaseExport('long')
      : thisReleaseExport());

    return withLoadedServer(contender, 0, async ({ host }) => {
      const start = performance.now();
      const gm = await importFile(host, file);
      const importMs = performance.now() - start;

      // Nothing that the import left in memory may help the search.
      await host.restart();
      await gm.view();
      const search = await time(() => gm.feed(IN_VAIN));
      return { import: importMs, verify: await time(() => host.command('verify', file)), search };
    });
  },
};
