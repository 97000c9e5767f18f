import '../../app/no-eval.ts';
import type { Position } from '@roundkeeper/rules/encounter';
import { fightsInTurns, Simulation, type Matchup, type Outcome } from '@roundkeeper/rules/prep';
import { loadRules } from '../../house-rules/load-rules.ts';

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

async function rehearse({ game, matchup, seed, fights }: ForecastRequest): Promise<void> {
  const rules = await loadRules(game);
  if (!fightsInTurns(rules)) throw new Error(`${rules.name} has no fights to forecast.`);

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
  rehearse(data).catch((error: unknown) => {
    report({ problem: error instanceof Error ? error.message : String(error) });
  });
});
