import type { NewSession } from '@roundkeeper/protocol';
import type { Browser } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchChromium } from './chromium.ts';
import { Devices, PATIENCE_MS } from './devices.ts';
import { screenshot } from './inspect.ts';
import { gather } from './party.ts';
import { Server } from './server.ts';

export * from './inspect.ts';
export * from './steps.ts';

/** `await eventually(() => page.title()).toContain(…)` */
export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

interface Fixtures {
  browser: Browser;
  server: Server;
  /** `open('phone', url)` is one more person's device. A fault on any of them fails the test. */
  open: Devices['open'];
  gather: (setup: NewSession) => ReturnType<typeof gather>;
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
    const server = await Server.create();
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

  gather: ({ server, open }, use) => use((setup) => gather(server, open, setup)),
});
