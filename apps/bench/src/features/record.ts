import type { SessionApi } from '@roundkeeper/client';
import type { Chapter } from '@roundkeeper/rules/record';
import { writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button, fromMenu } from '../../../web/e2e/harness/steps.ts';
import { time } from '../load/stopwatch.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature, type Job } from './feature.ts';
import type { TestBed } from './test-bed.ts';
import { campaign, longStory } from './sessions.ts';

type Use = (gm: SessionApi, bed: TestBed) => Job | Promise<Job>;

/** A feature of a campaign: at ten times its usual size, the log has 100,000 rows. */
function ofCampaign(title: string, via: Feature['via'], use: Use): Feature {
  const prepare: Feature['prepare'] = async (bed, rows) =>
    use(await bed.shared(campaign, rows), bed);
  return { title, via, usual: [10_000, 'rows'], prepare };
}

function ofLongStory(title: string, use: Use): Feature {
  const prepare: Feature['prepare'] = async (bed, rows) =>
    use(await bed.shared(longStory, rows), bed);
  return { title, via: 'HTTP', usual: [300, 'rows'], prepare };
}

/** What a spectator does on a laptop, from a page that has just been loaded. */
function onPage(title: string, use: (page: Page) => Promise<unknown>): Feature {
  return ofCampaign(title, 'page', async (gm, bed) => {
    const spectator = await spectatorOf(gm);
    return async () => {
      const page = await bed.screens.open('laptop', spectator);
      return time(() => use(page));
    };
  });
}

const flat = (feature: Feature): Feature => ({ ...feature, flat: true });

async function spectatorOf(gm: SessionApi): Promise<SessionApi> {
  return gm.server.session(gm.id, (await gm.invites()).spectator);
}

async function chaptersOf(gm: SessionApi): Promise<Chapter[]> {
  return (await gm.json<{ chapters: Chapter[] }>('/chapters')).chapters;
}

const replay: Use = async (gm) => {
  const chapters = await chaptersOf(gm);
  const moment = chapters[Math.floor(chapters.length / 2)]?.id;
  return timed(() => gm.json('/replay', { query: { moment } }));
};

const importing: Use = async (gm, bed) => {
  const file = await gm.export();
  return timed(() => bed.api.import(file));
};

export const RECORD: Feature[] = [
  flat(ofCampaign('Search the feed', 'HTTP', (gm) => timed(() => gm.feed({ search: 'HITS for' })))),
  ofCampaign('Search the feed in vain', 'HTTP', (gm) => timed(() => gm.feed({ search: 'œuf' }))),
  ofCampaign('List the fights', 'HTTP', (gm) => timed(() => chaptersOf(gm))),
  flat(ofCampaign('Replay a fight', 'HTTP', replay)),
  onPage('Open a replay', async (page) => {
    await fromMenu(page, /Replay/);
    await shown(page.locator('input[type="range"]'));
  }),
  flat(
    ofCampaign('Undo and redo', 'HTTP', (gm) =>
      timed(async () => {
        await gm.send({ type: 'rewind.undo' });
        await gm.send({ type: 'rewind.redo' });
      }),
    ),
  ),

  ofCampaign('Export', 'HTTP', (gm) => timed(() => gm.export())),
  ofCampaign('Export as Markdown', 'HTTP', (gm) =>
    timed(async () => (await gm.fetch('/feed.md')).blob()),
  ),
  ofCampaign('Save the book', 'HTTP', (gm) =>
    timed(async () => (await gm.fetch('/book.md')).blob()),
  ),
  ofCampaign('Draft a recap', 'HTTP', (gm) => timed(() => gm.recap())),
  ofCampaign('Check the dice', 'CLI', async (gm, bed) => {
    const file = bed.file('export.json');
    await writeFile(file, (await gm.export()).stream());
    return timed(() => bed.command('verify', file));
  }),
  onPage('Check the dice', async (page) => {
    await fromMenu(page, 'Check the dice');
    await button(page, 'Check now').click();
    await shown(page.getByText(/rolls checked: the dice hold/));
  }),
  ofCampaign('Back up while serving', 'CLI', (_, bed) =>
    timed((run) => bed.command('backup', bed.file(`backup-${run}`))),
  ),
  ofCampaign('Import', 'HTTP', importing),

  ofLongStory('LD50: replay a story', replay),
  ofLongStory('LD50: export', (gm) => timed(() => gm.export())),
  ofLongStory('LD50: import', importing),

  {
    ...flat(
      ofCampaign('Start up after a crash, and open a session', 'CLI', (gm, bed) =>
        timed(() => bed.host.restart().then(() => gm.view())),
      ),
    ),
    restarts: true,
  },
];
