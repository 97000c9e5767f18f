import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** A command takes several turns of the event loop, and waits for a slice in each. */
const SHORTEST_SLICE_MS = 0.5;
const LONGEST_SLICE_MS = 8;
/** On a busy server a slice grows to this share of its wait, so that a long job still gets on. */
const SHARE_OF_WAIT = 0.25;
/** Long enough for another table's command to go through all its turns. */
const REST_MS = 5;

let queue = Promise.resolve();
let sliceEnds = 0;

/**
 * Lets play go on in the midst of a long job, which awaits this between its steps. It costs next to
 * nothing until the job's slice of time is spent. Waiting jobs resume one at a time, with other
 * work in between, so thirty replays hold a move up no longer than one does.
 */
export function pace(): Promise<void> | undefined {
  if (performance.now() < sliceEnds) return undefined;
  return (queue = queue.then(nextSlice));
}

/** For between two steps that are each far longer than a slice, and cannot be divided. */
export function rest(): Promise<void> {
  return sleep(REST_MS);
}

async function nextSlice(): Promise<void> {
  const asked = performance.now();
  // Commands that came during the last slice are decided at the end of a turn, and must go first.
  await nextTurn();
  await nextTurn();

  const now = performance.now();
  const share = (now - asked) * SHARE_OF_WAIT;
  sliceEnds = now + Math.min(Math.max(share, SHORTEST_SLICE_MS), LONGEST_SLICE_MS);
}
