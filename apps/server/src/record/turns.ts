import { setImmediate as nextTurn } from 'node:timers/promises';

let last = Promise.resolve();

/**
 * Lets play go on in the midst of a long job. Only one waiting job resumes in each turn of the event
 * loop, so thirty replays hold a move up no longer than one does.
 */
export function giveWay(): Promise<void> {
  return (last = last.then(() => nextTurn()));
}
