const WITHIN_MS = 350;
const WITHIN_PX = 24;

let lastTap: MouseEvent | undefined;
let lastButton: Element | null = null;
let byFinger = false;
/** What has been done in the present run of taps, and by which of them. */
const done = new Map<string, MouseEvent | undefined>();

/** Every browser counts the clicks of a mouse, but not every one counts the taps of a finger. */
function continuesRun(tap: MouseEvent): boolean {
  if (tap.detail > 1) return true;
  // A key or a script clicks with a count of none.
  if (tap.detail === 0 || !byFinger || !lastTap) return false;

  const distance = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY);
  return distance < WITHIN_PX && tap.timeStamp - lastTap.timeStamp < WITHIN_MS;
}

/** The second tap of a double tap was meant for the first one's button, not for what took its place. */
function onclick(tap: MouseEvent): void {
  const button = tap.target instanceof Element ? tap.target.closest('button') : null;

  if (!continuesRun(tap)) {
    done.clear();
  } else if (button && button !== lastButton) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  }
  lastTap = tap;
  lastButton = button;
}

addEventListener('pointerdown', ({ pointerType }) => (byFinger = pointerType === 'touch'), true);
addEventListener('keydown', () => done.clear(), true);
addEventListener('click', onclick, true);

/** Whether an earlier tap of this double tap has done this already. If not, this tap has now. */
export function isSecondTap(action: string): boolean {
  if (done.has(action) && done.get(action) !== lastTap) return true;
  done.set(action, lastTap);
  return false;
}
