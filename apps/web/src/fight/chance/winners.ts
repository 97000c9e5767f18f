import type { Position } from '@roundkeeper/rules/encounter';
import { startWorker } from '../../prep/forecast/start-worker.ts';

/** The side that won each fight, or null where none did. */
export type Winners = (string | null)[];

const FIGHTS = 400;
/** With fewer, the figure would jump about as more come in. */
const FEWEST_FIGHTS = 50;
const PATIENCE_MS = 20_000;
/** Every page plays the same fights, and so shows the same figure. */
const SEED = 0;

/** Plays a position out in one worker. Gives no winners if it cannot, and returns the way to cancel. */
export function playOut(
  game: string,
  position: Position,
  show: (winners: Winners) => void,
): () => void {
  const winners: Winners = [];

  const worker = startWorker({ game, matchup: position, seed: SEED, fights: FIGHTS }, (report) => {
    if ('problem' in report) return finish();
    winners.push(...report.outcomes.map(({ winner }) => winner));
    if (winners.length >= FIGHTS) finish();
    else if (winners.length >= FEWEST_FIGHTS) show([...winners]);
  });
  const deadline = setTimeout(finish, PATIENCE_MS);

  function cancel() {
    clearTimeout(deadline);
    worker.terminate();
  }

  function finish() {
    cancel();
    show(winners.length >= FEWEST_FIGHTS ? winners : []);
  }

  return cancel;
}
