import type { SessionApi } from '@roundkeeper/client';
import { devices as models, type Browser, type Page } from 'playwright-core';
import { launchChromium } from '../../../web/e2e/harness/chromium.ts';
import { Devices } from '../../../web/e2e/harness/devices.ts';
import { atTable } from '../../../web/e2e/harness/steps.ts';

/** Opens tables in Chromium, which starts when it is first needed. */
export class Screens {
  #browser: Browser | undefined;
  #devices: Devices | undefined;

  async open(screen: 'phone' | 'laptop', { server, id, token }: SessionApi): Promise<Page> {
    this.#browser ??= await launchChromium();
    this.#devices ??= new Devices(this.#browser);
    return atTable(await this.#devices.open(screen, `${server.url}/s/${id}#${token}`));
  }

  /** A phone that has yet to follow a link. Whoever asks for it closes it. */
  async blankPhone(): Promise<Page> {
    this.#browser ??= await launchChromium();
    return this.#browser.newPage({ ...models['Moto G4'], deviceScaleFactor: 1 });
  }

  /** Closes every page. A figure from one that went wrong would mean nothing. */
  async clear(): Promise<void> {
    const devices = this.#devices;
    this.#devices = undefined;
    await devices?.close();
    if (devices?.faults.length) throw new Error(`A page went wrong: ${devices.faults[0]}`);
  }

  async close(): Promise<void> {
    await this.#browser?.close();
  }
}
