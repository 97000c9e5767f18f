import type { Page } from 'playwright-core';
import { card, moves } from './fight.ts';

export const dialog = (page: Page) => page.getByRole('dialog').last();

export const inDialog = (page: Page, name: string | RegExp) =>
  dialog(page).getByRole('button', { name, exact: true });

export const move = (page: Page, name: string | RegExp) =>
  moves(page).getByRole('button', { name, exact: true });

export const target = (page: Page, name: string) =>
  page
    .getByRole('group', { name: 'Targets' })
    .getByRole('button', { name: new RegExp(`^${name}`) });

export const amendments = (page: Page) => page.getByRole('group', { name: 'Amend the last roll' });

export const meter = (page: Page, name: string, pool: string) =>
  card(page, name).getByRole('meter', { name: pool }).getAttribute('aria-valuenow');

export async function setNumber(page: Page, name: string, value: number) {
  const field = dialog(page).getByRole('textbox', { name, exact: true });
  await field.fill(String(value));
  await field.blur();
}

export async function moreMoves(page: Page, item: string) {
  await move(page, 'More moves').click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** A foe that cannot dodge, and whose own attacks cannot miss. */
export function dummy(name: string, stats = {}) {
  const base = { hp: 90, mp: 0, physAtk: 250, physDef: 0, evasion: 0, magAtk: 0, magDef: 0 };
  return { name, stats: { ...base, resistance: 0, special: 0, ...stats }, jobOthers: 30 };
}
