import type { Page } from 'playwright-core';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Waits until the page is at a table, and connected. */
export async function atTable(page: Page) {
  await page.locator('[data-status="live"]').waitFor();
  return page;
}

/** Fills in the join form that an invite opens. */
export async function joinAs(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the table').click();
  return atTable(page);
}

/** Chooses something from the menu in the top bar. */
export async function fromMenu(page: Page, item: string | RegExp) {
  await button(page, 'Table menu').click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

export async function closeDialog(page: Page) {
  await page.getByRole('dialog').last().getByRole('button', { name: 'Close', exact: true }).click();
}

/** The lines of the feed that hold this text, whether or not a phone has the feed in view. */
export function feedLines(page: Page, text: string | RegExp) {
  return page.locator('[role="log"] > ol > li').filter({ hasText: text });
}

export function seesInFeed(page: Page, text: string | RegExp) {
  return feedLines(page, text).last().waitFor({ state: 'attached' });
}

/** Types into the chat box, which a phone must have in view. */
export async function say(page: Page, text: string) {
  const box = page.getByRole('textbox', { name: 'Message', exact: true });
  await box.fill(text);
  await box.press('Enter');
}
