import '../../app/no-eval.ts';
import type { Position } from '@roundkeeper/rules/encounter';
import { GAMES } from '@roundkeeper/rules/games';
import { fightsInTurns, Simulation, type Matchup, type Outcome } from '@roundkeeper/rules/prep';

export interface ForecastRequest {
  game: string;
  matchup: Matchup | Position;
  seed: number;
  fights: number;
}

export type Report = { outcomes: Outcome[] } | { problem: string };

/** The first estimate comes quickly, and each later one after twice as long, up to the longest. */
const REPORT_AFTER_MS = { first: 25, longest: 200 };

const report = (message: Report) => postMessage(message);

function rehearse({ game, matchup, seed, fights }: ForecastRequest): void {
  const rules = GAMES.get(game);
  if (!rules || !fightsInTurns(rules)) throw new Error('This game has no fights to forecast.');

  const simulation = new Simulation(rules, matchup, seed);
  let interval = REPORT_AFTER_MS.first;
  for (let left = fights; left > 0;) {
    const outcomes: Outcome[] = [];
    const due = performance.now() + interval;
    while (outcomes.length < left && performance.now() < due) outcomes.push(simulation.fight());
    left -= outcomes.length;
    report({ outcomes });
    interval = Math.min(2 * interval, REPORT_AFTER_MS.longest);
  }
}

addEventListener('message', ({ data }: MessageEvent<ForecastRequest>) => {
  try {
    rehearse(data);
  } catch (error) {
    report({ problem: error instanceof Error ? error.message : String(error) });
  }
});
