import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';

export const STOPWATCH = readFileSync(new URL('stopwatch.js', import.meta.url), 'utf8');
export const SLOWDOWN = 4;
/** For the page to finish with the first tap, as it does while a person looks for the target. */
const GLANCE_MS = 150;

/** Picks an attack, and times the tap on its target, on a processor slowed to a cheap phone's. */
export async function timeAttack(page: Page): Promise<number> {
  const attacks = page.locator('.dock .choices button', { hasText: /^\s*(Strike|Spell)/ });
  await attacks
    .filter({ hasNotText: /acts later|Needs/ })
    .first()
    .click();
  const target = page.locator('[aria-label="Targets"] button').first();
  await target.hover();
  await page.evaluate(`${STOPWATCH}; timeNextTap()`);
  await sleep(GLANCE_MS);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.mouse.down();
  await page.mouse.up();
  const ms = await page.evaluate<number>('tapTime');
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return ms;
}
