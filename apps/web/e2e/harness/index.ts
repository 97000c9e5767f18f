import type { Browser } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchChromium } from './chromium.ts';
import { Devices } from './devices.ts';
import { screenshot } from './inspect.ts';
import { Server } from './server.ts';

export * from './inspect.ts';
export * from './steps.ts';

interface Fixtures {
  browser: Browser;
  server: Server;
  /** `open('phone', url)` is one more person's device. A fault on any of them fails the test. */
  open: Devices['open'];
}

/* eslint-disable no-empty-pattern -- vitest reads a fixture's needs from this pattern */
export const test = base.extend<Fixtures>({
  browser: [
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],

  server: async ({}, use) => {
    const server = await Server.launch();
    await use(server);
    await server.dispose();
  },

  open: async ({ browser, task }, use) => {
    const devices = new Devices(browser);
    await use((...wanted) => devices.open(...wanted));

    if (task.result?.state === 'fail') {
      for (const [index, page] of devices.pages.entries()) {
        if (!page.isClosed())
          await screenshot(page, `failed-${task.name.slice(0, 24).replace(/\W+/g, '-')}-${index}`);
      }
    }
    await devices.close();
    expect(devices.faults, 'faults in the browser').toEqual([]);
  },
});
