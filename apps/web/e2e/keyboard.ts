import type { Locator } from 'playwright-core';
import { eventually } from './harness/index.ts';

const hasFocus = (control: Locator) =>
  control.evaluate((element) => element === document.activeElement);

/** Presses Enter on a control that the page has to focus by itself. */
export async function pressFocused(control: Locator) {
  await eventually(() => hasFocus(control)).toBe(true);
  await control.page().keyboard.press('Enter');
}

/** Goes towards a control with Tab or Shift+Tab, at most `tabs` times, and presses it. */
export async function pressByKeys(control: Locator, { tabs = 20 } = {}) {
  for (let left = tabs; left > 0 && !(await hasFocus(control)); left--) {
    const isPassed = await control.evaluate(
      (element) =>
        element.compareDocumentPosition(document.activeElement ?? document.body) &
        Node.DOCUMENT_POSITION_FOLLOWING,
    );
    await control.page().keyboard.press(isPassed ? 'Shift+Tab' : 'Tab');
  }
  await pressFocused(control);
}
