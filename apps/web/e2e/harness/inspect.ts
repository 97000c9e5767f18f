import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** Saves a picture of the page, if SCREENSHOTS names a folder for them. */
export async function screenshot(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

async function violations(page: Page) {
  const results = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'], preload: false })`,
  );
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
}

/** Checks the page as it stands, in both themes: axe finds nothing, and nothing runs off its side. */
export async function inspect(page: Page, name: string) {
  await page.evaluate(`if (!window.axe) { ${axe.source} }; document.fonts.ready.then(() => {})`);

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await screenshot(page, `${name}-${colorScheme}`);
    expect.soft(await violations(page), `axe on ${name}, ${colorScheme}`).toEqual([]);
  }

  const overflowing = await page.evaluate((width) => {
    const frames = [
      document.documentElement,
      ...document.querySelectorAll('main, dialog > section'),
    ];
    return frames
      .filter((frame) => frame.scrollWidth > Math.min(width, frame.clientWidth) + 1)
      .map((frame) => frame.tagName);
  }, page.viewportSize()?.width ?? Infinity);
  expect.soft(overflowing, `sideways scrolling on ${name}`).toEqual([]);
}
