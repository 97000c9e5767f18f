/** A fight in which nothing has happened for this long was left, and need not drain a battery. */
const LONGEST_LULL_MS = 20 * 60_000;

/** Keeps the screen on until the returned function is called. It takes a secure origin. */
export function stayAwake(): () => void {
  if (!('wakeLock' in navigator)) return () => {};
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function request(): void {
    // A browser lets go whenever the page is hidden, and may say no, as on a low battery.
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
  }

  function release(): void {
    clearTimeout(lull);
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  }

  const lull = setTimeout(release, LONGEST_LULL_MS);
  document.addEventListener('visibilitychange', request);
  request();
  return release;
}
