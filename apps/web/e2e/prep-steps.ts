import type { Page } from 'playwright-core';
import { button } from './harness/index.ts';

export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

export const recruits = (page: Page) =>
  page.getByRole('region', { name: 'Foes to add' }).getByRole('button');

export const listed = (page: Page, name: string) =>
  page.getByRole('list', { name }).locator('bdi').allTextContents();

export async function chooseFile(page: Page, label: string, name: string, text: string) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await choosing).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function importFile(page: Page, name: string, text: string) {
  await tab(page, 'Files').click();
  await chooseFile(page, 'Choose a file', name, text);
}
