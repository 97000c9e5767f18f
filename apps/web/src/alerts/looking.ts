/** A page that is left open on a desk must not keep its player's phone silent. */
const IDLE_MS = 3 * 60_000;
const SIGNS = ['focus', 'blur', 'visibilitychange', 'pointerdown', 'pointermove', 'keydown'];

/** Calls back when somebody starts or stops looking at this page. Returns the way to stop. */
export function watchLooking(changed: (isLooking: boolean) => void): () => void {
  let wasLooking = false;
  let idle: ReturnType<typeof setTimeout> | undefined;

  function report(isLooking: boolean): void {
    if (isLooking !== wasLooking) changed(isLooking);
    wasLooking = isLooking;
  }

  function review(): void {
    report(!document.hidden && document.hasFocus());
    clearTimeout(idle);
    idle = setTimeout(() => report(false), IDLE_MS);
  }

  for (const sign of SIGNS) addEventListener(sign, review, { passive: true });
  review();
  return () => {
    for (const sign of SIGNS) removeEventListener(sign, review);
    clearTimeout(idle);
    report(false);
  };
}
