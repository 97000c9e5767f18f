const TICK_MS = 500;
/** A tick that is this late was held up by sleep. A hidden page may get only one a minute. */
const LONGEST_GAP_MS = { visible: 4_000, hidden: 90_000 };

/**
 * Calls back whenever a socket may have died unnoticed: the page is shown again, the network has
 * changed, or the device has slept. Returns the way to stop.
 */
export function onWake(wake: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let tickedAt = Date.now();

  function woke(): void {
    tickedAt = Date.now();
    wake();
  }

  // A laptop that is opened may send no event at all.
  const ticking = setInterval(() => {
    if (Math.abs(Date.now() - tickedAt) > LONGEST_GAP_MS[document.visibilityState]) woke();
    tickedAt = Date.now();
  }, TICK_MS);

  addEventListener('online', woke, { signal });
  addEventListener('offline', woke, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && woke(), { signal });
  document.addEventListener('resume', woke, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || woke(), { signal });

  return () => {
    clearInterval(ticking);
    listening.abort();
  };
}
