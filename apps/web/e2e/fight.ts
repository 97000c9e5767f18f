import type { Page } from 'playwright-core';
import { button } from './harness/index.ts';

export const row = (page: Page, name: string) =>
  page.getByRole('region', { name: 'Dashboard' }).getByRole('listitem', { name, exact: true });

export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });

export const moves = (page: Page) => page.getByRole('region', { name: 'Moves' });

export const turnOrder = (page: Page) =>
  page.getByRole('list', { name: 'Turn order' }).locator('bdi').allTextContents();

export const activeName = (page: Page) =>
  page.getByRole('list', { name: 'Turn order' }).locator('[aria-current="true"] bdi').textContent();

export async function pick(page: Page, character: string) {
  const samples = page.getByRole('group', { name: 'Ready-made characters' });
  await samples.getByRole('button', { name: new RegExp(`^${character}`) }).click();
  await samples.waitFor({ state: 'detached' });
}

export async function addFoes(page: Page, name: string, { count = 1, hidden = false } = {}) {
  await button(page, 'Add foes').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: 'How many' }).fill(String(count));
  if (hidden) await dialog.getByRole('switch', { name: 'Hidden' }).click();
  await dialog.getByRole('button', { name: new RegExp(`^${name}`) }).click();
  await button(page, 'Done').click();
}

export async function fromRow(page: Page, name: string, item: string) {
  await button(page, `More for ${name}`).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

/** The first move in the bar, at the first target. */
export async function strike(page: Page) {
  await moves(page).locator('.choices button').first().click();
  await page.getByRole('group', { name: 'Targets' }).getByRole('button').first().click();
}
