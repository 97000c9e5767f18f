import type { Page } from 'playwright-core';
import { moves } from './fight.ts';
import { button } from './harness/index.ts';

export const endTurn = (page: Page) => button(page, 'End turn');

export const moveButton = (page: Page, name: string | RegExp) =>
  moves(page).getByRole('button', {
    name: typeof name === 'string' ? new RegExp(`^${name}`) : name,
  });

export const targets = (page: Page) =>
  page.getByRole('group', { name: 'Targets' }).getByRole('button');

/** Two taps, the move and the first target, and then the wait for the table to take it. */
export async function play(page: Page, move: string | RegExp) {
  await moveButton(page, move).first().click();
  await targets(page).first().click();
  await targets(page).first().waitFor({ state: 'detached' });
}

export async function setNumber(page: Page, name: string, value: number) {
  const box = page.getByRole('textbox', { name, exact: true });
  await box.fill(String(value));
  await box.press('Tab');
}
