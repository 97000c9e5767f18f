import type { Locator, Page } from 'playwright-core';
import { button } from './harness/index.ts';

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const scene = (page: Page) => region(page, 'The scene');
export const ctd = async (page: Page) =>
  Number(await page.getByRole('meter', { name: 'Chance To Die' }).getAttribute('aria-valuenow'));

export async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

export async function face(page: Page, obstacle: string, opener = 'Roll the prompts') {
  await button(page, opener).click();
  await page.getByLabel(/come upon/).fill(obstacle);
  await button(page, 'Face it as an obstacle').click();
}

/** The dice are real, so a test picks its result by the DC: 1 cannot fail, and 50 cannot succeed. */
export async function rollAgainst(page: Page, dc: 1 | 50) {
  await type(page.getByRole('textbox', { name: 'DC', exact: true }), String(dc));
  await page.getByText(dc === 1 ? '100% success' : /^0% success/).waitFor();
  await button(page, /^Roll to /).click();
}

export const succeeds = (page: Page) =>
  scene(page)
    .getByRole('heading', { name: /success/i })
    .waitFor();
export const fails = (page: Page) =>
  scene(page)
    .getByRole('heading', { name: /^Failure/ })
    .waitFor();

export async function gain(page: Page, token: string, deed: string) {
  await button(page, `Gain ${token}`).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(deed);
  await dialog.getByRole('button', { name: `Gain ${token}` }).click();
  // `fill` does not wait for a dialog to go, and would type into it.
  await dialog.waitFor({ state: 'detached' });
}
