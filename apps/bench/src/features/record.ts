import type { SessionApi } from '@roundkeeper/client';
import type { Chapter } from '@roundkeeper/rules/record';
import { writeFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button, fromMenu } from '../../../web/e2e/harness/steps.ts';
import { time } from '../load/stopwatch.ts';
import { shown } from '../page/shown.ts';
import { timed, type Feature, type Job } from './feature.ts';
import { campaign, longBrawl, longStory, longTalk, prose, spectatorOf } from './sessions.ts';
import { accepted, type TestBed } from './test-bed.ts';

type Use = (gm: SessionApi, bed: TestBed) => Job | Promise<Job>;

/** The features of one kind of long log, which they share. */
function ofLog(make: (bed: TestBed, rows: number) => Promise<SessionApi>, rows: number) {
  return (title: string, via: Feature['via'], use: Use): Feature => ({
    title,
    via,
    usual: [rows, 'rows'],
    prepare: async (bed, size) => use(await bed.shared(make, size), bed),
  });
}

const ofCampaign = ofLog(campaign, 10_000);
const ofStory = ofLog(longStory, 300);
const OTHER_LOGS = { AYM: ofLog(longBrawl, 300), LD50: ofStory, Talk: ofLog(longTalk, 1_000) };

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

const once = (feature: Feature): Feature => ({ ...feature, once: true });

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

const searchingInVain: Use = (gm) => timed((run) => gm.feed({ search: `dragon${run}` }));

const verifying: Use = async (gm, bed) => {
  const file = bed.file('export.json');
  await writeFile(file, (await gm.export()).stream());
  return timed(() => bed.command('verify', file));
};

export const RECORD: Feature[] = [
  flat(ofCampaign('Search the feed', 'HTTP', (gm) => timed(() => gm.feed({ search: 'HITS for' })))),
  once(ofCampaign('Search the feed in vain', 'HTTP', searchingInVain)),
  ofCampaign('Search the feed in vain again', 'HTTP', async (gm, bed) => {
    await gm.feed({ search: 'œuf' });
    return searchingInVain(gm, bed);
  }),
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
  ofCampaign('Check the dice', 'CLI', verifying),
  onPage('Check the dice', async (page) => {
    await fromMenu(page, 'Check the dice');
    await button(page, 'Check now').click();
    await shown(page.getByText(/rolls checked: the dice hold/));
  }),
  ofCampaign('Back up while serving', 'CLI', (_, bed) =>
    timed((run) => bed.command('backup', bed.file(`backup-${run}`))),
  ),
  ofCampaign('Download a backup', 'HTTP', async (_, bed) => {
    const token = await bed.hostKey();
    return timed(async () => (await bed.api.fetch('/api/host/backup', { token })).blob());
  }),
  ofCampaign('Import', 'HTTP', importing),

  ...Object.entries(OTHER_LOGS).flatMap(([name, of]) => [
    once(of(`${name}: search in vain`, 'HTTP', searchingInVain)),
    of(`${name}: export`, 'HTTP', (gm) => timed(() => gm.export())),
    of(`${name}: check the dice`, 'CLI', verifying),
    of(`${name}: import`, 'HTTP', importing),
  ]),
  ofStory('LD50: replay a story', 'HTTP', replay),
  ofStory('LD50: read the book', 'page', (gm, bed) => async () => {
    const page = await bed.screens.open('laptop', gm);
    return time(async () => {
      await fromMenu(page, 'The story so far');
      await shown(page.getByRole('dialog').locator('article').first());
    });
  }),
  ofStory('LD50: write a passage', 'socket', async ({ id, token }, bed) => {
    const player = await bed.play(bed.api.session<object>(id, token));
    return timed((run) => accepted(player, { type: 'journal.write', text: prose(1_000, run) }));
  }),

  {
    ...flat(
      ofCampaign('Start up after a crash, and open a session', 'CLI', (gm, bed) =>
        timed(() => bed.host.restart().then(() => gm.view())),
      ),
    ),
    restarts: true,
  },
];
