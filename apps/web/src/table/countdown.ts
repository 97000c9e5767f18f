import { monotonicNow } from '@roundkeeper/client';
import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 250;

const followClock = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** Whatever reads this is kept up to date. The clock ticks only while something does. */
export function secondsUntil(end: number): number {
  followClock();
  return Math.max(0, Math.ceil((end - monotonicNow()) / 1000));
}
