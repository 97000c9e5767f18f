import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { LastStand } from '../../server/src/testing/last-stand.ts';
import {
  atTable,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  screenshot,
  test,
} from './harness/index.ts';

const steps = (page: Page) => page.getByRole('list', { name: 'The dice' }).getByRole('listitem');
const chance = (page: Page) => page.getByRole('region', { name: 'Chance to win' });

const hasLoaded = (page: Page, script: string) =>
  page.evaluate(
    (name) => performance.getEntriesByType('resource').some((file) => file.name.includes(name)),
    `/assets/${script}-`,
  );

async function turnOn(page: Page, setting: string) {
  await fromMenu(page, 'Settings');
  await page.getByRole('switch', { name: setting }).click();
  await closeDialog(page);
}

async function isTransparent(page: Page) {
  const blank = await page.context().newPage();
  const [ours, none] = [
    await page.screenshot({ omitBackground: true }),
    await blank.screenshot({ omitBackground: true }),
  ];
  await blank.close();
  return ours.equals(none);
}

test('a spectator follows the dice, hears them once asked, and sees the chance to win', async ({
  gather,
  open,
  server,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const fight = await new LastStand(party.api).begin(party.api, ['Ilse']);
  const link = server.link(party.id, party.invites.spectator);
  const page = await atTable(await open('phone', link, { reducedMotion: 'no-preference' }));
  const gm = await party.host();

  const characters = [await fight.id('Knight')];
  await party.api.send({ type: 'combatants.set', characters, to: { banded: false } });
  await eventually(() => chance(page).innerText()).toMatch(/Party\s+\W?\d+%\s+Foes\s+\W?\d+%/);
  expect([await hasLoaded(page, 'Sounds'), await hasLoaded(gm, 'Chance')]).toEqual([false, false]);

  await turnOn(page, 'Sounds for dice, hits and falls');
  await eventually(() => hasLoaded(page, 'Sounds')).toBe(true);
  await page.evaluate(`{
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
  }`);

  await fight.strike();
  await steps(page).filter({ hasText: 'needs under 70' }).getByLabel('Succeeds').waitFor();
  await eventually(() => page.evaluate('notes')).toBe(2);
  expect(
    await steps(page).evaluateAll((all) => all.map((li) => getComputedStyle(li).animationDelay)),
  ).toEqual(['0s', '0.32s', '0.64s']);
  await screenshot(page, 'watch-hit');
  await screenshot(gm, 'watch-hit-gm');
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await fight.parry();
  const stage = page.getByRole('region', { name: 'The stage' });
  await eventually(() => stage.innerText()).toMatch(/Vex's Shielder:\s+16 damage\s+→\s+a miss/);
  await steps(page).getByLabel('Fails').waitFor();
  await inspect(page, 'watch-amended');

  await turnOn(gm, 'Show the chance to win');
  await chance(gm).waitFor();
  await party.api.send({ type: 'combatants.set', characters, to: { banded: true } });
  for (const each of [page, gm]) await chance(each).waitFor({ state: 'detached' });
});

test('the overlay has layouts and speech, and is transparent whatever goes wrong', async ({
  gather,
  open,
  server,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const fight = await new LastStand(party.api).begin(party.api, ['Ilse']);
  await fight.strike();
  await party.api.send({ type: 'chat.say', as: await fight.id('Knight'), text: 'Yield, *mage*.' });

  const gm = await party.host();
  await fromMenu(gm, 'Invite');
  await gm.getByRole('tab', { name: 'Stream overlay' }).click();
  const preview = gm.frameLocator('iframe');
  await preview.getByText('Yield, mage.').waitFor();
  expect(await preview.getByText('Knight hits Vex').count()).toBe(1);
  await screenshot(gm, 'overlay-full');

  await gm.getByRole('radio', { name: 'Party bars' }).check();
  await eventually(() => preview.getByRole('meter').count()).toBe(2);
  await screenshot(gm, 'overlay-party');
  await gm.getByRole('radio', { name: 'Turn order' }).check();
  await preview.getByText('Round 1').waitFor();
  await screenshot(gm, 'overlay-turns');
  await gm.getByRole('radio', { name: 'Lower third' }).check();
  await preview.getByText('needs under 70').waitFor();
  const link = await gm.getByRole('textbox', { name: 'Invite link' }).inputValue();
  await gm.setViewportSize({ width: 360, height: 740 });
  await screenshot(gm, 'overlay-dialog-phone');
  await gm.close();

  const { pathname, search, hash } = new URL(link);
  const overlay = await atTable(await open('laptop', server.url + pathname + search + hash));
  await overlay.getByText('Yield, mage.').waitFor();
  await screenshot(overlay, 'overlay-lower-third');
  expect(await isTransparent(overlay)).toBe(false);

  await server.kill();
  await eventually(() => isTransparent(overlay)).toBe(true);
  await server.start();
  await eventually(() => isTransparent(overlay)).toBe(false);

  await party.api.send({ type: 'table.replaceInvite', invite: 'spectator' });
  await eventually(() => overlay.title()).toContain('This link no longer works');
  expect(await isTransparent(overlay)).toBe(true);

  await overlay.route('**/*.js', (route) => route.abort());
  await overlay.reload();
  expect(await isTransparent(overlay)).toBe(true);
});

test('LD50’s die and its heroes’ danger reach the overlay', async ({ gather, open, server }) => {
  const party = await gather({ game: 'ld50', demo: true });
  const overlay = (layout: string) =>
    open('laptop', server.link(`${party.id}/overlay?layout=${layout}`, party.invites.spectator));
  await party.move();

  const third = await overlay('lower-third');
  await steps(third)
    .getByText(/needs \d+ or more/)
    .waitFor();
  await screenshot(third, 'overlay-ld50-third');

  const bar = (await overlay('party')).getByRole('meter', { name: 'Chance To Die' });
  expect(await bar.getAttribute('aria-valuemax')).toBe('20');
});
