/* Debian's own Firefox and WebKit. Neither library downloads a browser or a driver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { By, Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { vi } from 'vitest';
import { freePort } from '../../../server/src/store/testing/ports.ts';
import { PATIENCE_MS } from './devices.ts';
import { findProgram } from './programs.ts';

const WINDOW = { width: 1280, height: 800 };

/** What both can do. Taps and keys are real input, which moves the focus as a person's does. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Waits for what the XPath finds. */
  tap(xpath: string): Promise<unknown>;
  tapAt(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  evaluate<Result>(script: () => Result): Promise<Result>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** Debian has no geckodriver, so this speaks WebDriver BiDi to Firefox itself. */
export async function openFirefox(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    defaultViewport: WINDOW,
    timeout: 2 * PATIENCE_MS,
    // It would call its maker's servers.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.proxy.type': 0 },
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);

  return {
    goto: (url) => page.goto(url),
    tap: (xpath) => page.locator(`xpath/${xpath}`).click(),
    tapAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    evaluate: (script) => page.evaluate(script),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** WebKitGTK cannot run without a display. This one picks a free number, and prints it when ready. */
async function startDisplay() {
  const screen = `${WINDOW.width}x${WINDOW.height + 100}x24`;
  const options = ['-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp'];
  const xvfb = spawn(findProgram('XVFB', ['Xvfb']), options, {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}

export async function openWebKit(): Promise<Tab> {
  const program = findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']);
  const display = await startDisplay();
  const port = await freePort();
  const { PATH, HOME } = process.env;
  const service = new DriverService(program, {
    port,
    loopback: true,
    args: [`--port=${port}`, '--host=127.0.0.1'],
    // Drawing through an emulated GPU is far slower than drawing without one.
    env: { PATH, HOME, DISPLAY: display.name, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });

  const executor = new Executor(service.start(PATIENCE_MS).then((url) => new HttpClient(url)));
  const driver = WebDriver.createSession(executor, new Capabilities(), async () => {
    await service.kill();
    display.stop();
  });
  await driver.manage().window().setRect(WINDOW);

  /** WebDriver does not wait for an element to be drawn, enabled and uncovered. */
  async function tap(xpath: string) {
    const element = await driver.findElement(By.xpath(xpath));
    if (!(await element.isEnabled())) throw new Error(`${xpath} is disabled.`);
    await element.click();
  }

  return {
    goto: (url) => driver.get(url),
    tap: (xpath) => vi.waitFor(() => tap(xpath), { timeout: PATIENCE_MS }),
    tapAt: (x, y) => driver.actions().move({ x, y }).click().perform(),
    type: (text) => driver.actions().sendKeys(text).perform(),
    evaluate: (script) => driver.executeScript(script),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit(),
  };
}
