import { setImmediate as nextTurn } from 'node:timers/promises';

const WORK_BETWEEN_PAUSES_MS = 10;

let last = Promise.resolve();

/**
 * Lets play go on in the midst of a long job. Only one waiting job resumes in each turn of the event
 * loop, so thirty replays hold a move up no longer than one does.
 */
export function giveWay(): Promise<void> {
  return (last = last.then(() => nextTurn()));
}

/** For a job whose steps may be cheap or dear: the result gives way only once some time has passed. */
export function pacer(): () => Promise<void> {
  let pausedAt = performance.now();
  return async () => {
    if (performance.now() - pausedAt < WORK_BETWEEN_PAUSES_MS) return;
    await giveWay();
    pausedAt = performance.now();
  };
}
