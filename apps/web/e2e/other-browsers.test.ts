import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { button, eventually, fromMenu, test } from './harness/index.ts';
import { openFirefox, openWebKit } from './harness/other-browsers.ts';

const ATTACK = / (hits|misses|dodges|resists) /;

const labelled = (label: string) => `//*[@aria-label="${label}"]`;
const buttonWith = (text: string) => `//button[contains(., "${text}")]`;

/** Notes whatever the page throws. */
function watchPage() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
}

test.for([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
] as const)('a short fight in %s', async ([name, openTab], { server }) => {
  const { id, token } = await server.api.create({ game: 'overlord', demo: true });
  const api = server.api.session(id, token);
  const characters = async () => (await api.view()).view.game.characters;
  const feed = async () => (await api.feed()).entries.map(({ text }) => text).join('\n');

  const tab = await openTab();
  const folder = process.env.SCREENSHOTS;
  async function screenshot(step: string) {
    if (folder) await writeFile(join(folder, `${name}-${step}.png`), await tab.screenshot());
  }
  onTestFinished(() => screenshot('end').finally(tab.close));
  const onPage = <Result>(script: () => Result) => eventually(() => tab.evaluate(script));

  await tab.goto(`${server.loopbackUrl}/s/${id}#${token}`);
  await tab.evaluate(watchPage);

  // An attack, in two taps.
  expect(await feed()).not.toMatch(ATTACK);
  await tab.tap(`${labelled('Moves')}//*[contains(@class, "choices")]//button`);
  await tab.tap(`${labelled('Targets')}//button`);
  await eventually(feed).toMatch(ATTACK);
  await screenshot('attack');

  // A number replaces the one that is there, and a tap on a button sends it.
  const { id: first, name: patient } = Object.values(await characters())[0];
  await tab.tap(labelled(`Vitality of ${patient}`));
  await tab.type('7');
  await tab.tap(labelled('Table menu'));
  await eventually(async () => (await characters())[first].health).toBe(7);

  // A tap outside a dialog closes it.
  await tab.tap(buttonWith('Keep my link'));
  await tab.tap(labelled('Seat link'));
  await screenshot('dialog');
  await tab.tapAt(5, 400);
  await onPage(() => document.querySelector('dialog')).toBeNull();

  // A text box grows with its text.
  await tab.tap(labelled('Message'));
  await tab.type('we hold the bridge until the last of the wagons is across the river');
  await onPage(() => document.activeElement.offsetHeight).toBeGreaterThan(60);
  await screenshot('message');
  await tab.tap(labelled('Send'));
  await eventually(feed).toContain('across the river');
  expect(await tab.evaluate(() => window.faults)).toEqual([]);

  // The seat outlasts the storage.
  await tab.evaluate(() => localStorage.clear());
  await tab.goto(server.loopbackUrl);
  await tab.tap('//a[contains(@href, "?seat=")]');
  await onPage(() => document.querySelector('[data-status="live"]') !== null).toBe(true);
});

test('as in Safari, a picture stays transparent though WebP cannot be written', async ({
  gather,
}) => {
  const gm = await (await gather({ game: 'overlord' })).host();
  const png = await gm.evaluate(() => {
    const { convertToBlob } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.convertToBlob = function (options) {
      return convertToBlob.call(this, options.type === 'image/webp' ? {} : options);
    };
    const canvas = document.createElement('canvas');
    canvas.getContext('2d').fillRect(20, 20, 50, 50);
    return canvas.toDataURL().split(',')[1];
  });

  await fromMenu(gm, 'Journal');
  await button(gm, 'GM notes').click();
  const choosing = gm.waitForEvent('filechooser');
  await button(gm, 'Add a picture').click();
  const buffer = Buffer.from(png, 'base64');
  await (await choosing).setFiles({ name: 'seal.png', mimeType: 'image/png', buffer });

  const cornerAlpha = await gm
    .getByRole('dialog')
    .locator('img')
    .evaluate(async (picture) => {
      await picture.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, 1, 1).data[3];
    });
  expect(cornerAlpha).toBe(0);
});
