import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { Device } from '../../../server/src/notices/testing.ts';
import { standInForPush } from './push.ts';

const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

/** What Chromium itself logs when the server refuses a call or is down, as tests arrange. */
const NETWORK_NOISE = /^(Failed to load resource|WebSocket connection to)/;

export const PATIENCE_MS = 30_000;

/** Opens each page in a browser profile of its own, and notes whatever goes wrong on it. */
export class Devices {
  readonly pages: Page[] = [];
  /** Uncaught errors, console errors (policy violations among them) and calls to other hosts. */
  readonly faults: string[] = [];
  readonly #browser: Browser;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  async open(screen: keyof typeof SCREENS, url: string, options?: BrowserContextOptions) {
    const context = await this.#browser.newContext({
      ...SCREENS[screen],
      baseURL: new URL(url).origin,
      colorScheme: 'dark',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(standInForPush(new Device()));

    context.on('weberror', (error) =>
      this.faults.push(error.error().stack ?? String(error.error())),
    );
    context.on('console', (message) => {
      const text = message.text();
      if (message.type() === 'error' && !NETWORK_NOISE.test(text)) this.faults.push(text);
    });
    context.on('request', (request) => {
      const asked = new URL(request.url());
      const elsewhere = asked.protocol.startsWith('http') && asked.port !== new URL(url).port;
      if (elsewhere) this.faults.push(`A request left for ${asked.href}`);
    });

    const page = await context.newPage();
    this.pages.push(page);
    await page.goto(url);
    return page;
  }

  async close() {
    await Promise.all(this.pages.map((page) => page.context().close()));
  }
}
