import type { Locator } from 'playwright-core';
import { eventually } from './harness/index.ts';

/** Waits until it is on the screen, under no dock or bar, without scrolling to it. */
export function shows(locator: Locator) {
  return eventually(() =>
    locator.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }),
  ).toBe(true);
}
