import { tally, type Forecast, type Matchup, type Outcome } from '@roundkeeper/rules/prep';
import { untrack } from 'svelte';
import { startWorker, warmWorker } from './start-worker.ts';
import type { Report } from './worker.ts';

/** How would this side fare in this matchup? */
export interface Question {
  side: string;
  matchup: Matchup;
}

export const FIGHTS = 3_000;
/** A large fight stops short of that many, and has a wider margin. */
const PATIENCE_MS = 60_000;
/** Several quick taps start one forecast. The first question has nothing to wait for. */
const SETTLE_MS = 120;
const ROUGH_MARGIN = 0.15;
/** One core is left for the page. */
const WORKERS = Math.min(4, Math.max(1, navigator.hardwareConcurrency - 1));

/** Keeps a forecast of a changing question, for as long as the calling component is on the page. */
export class Forecaster {
  /** The question that `forecast` answers. */
  question = $state.raw<Question>();
  forecast = $state.raw<Forecast>();
  problem = $state('');
  running = $state(false);

  /** The first few fights can all go one way by luck, so no verdict is drawn from them. */
  get isRough(): boolean {
    return this.running && (this.forecast?.win.margin ?? 1) > ROUGH_MARGIN;
  }

  constructor(
    private readonly game: string,
    ask: () => Question | undefined,
  ) {
    // Most changes at the table, and some to the encounter, leave the question as it was.
    const wording = $derived(JSON.stringify(ask()));

    $effect(() => {
      const question = wording ? untrack(ask) : undefined;
      const isChange = untrack(() => this.question) !== undefined;
      this.question = question;
      this.forecast = undefined;
      this.problem = '';
      this.running = question !== undefined;
      return question && this.#answer(question, isChange);
    });
  }

  /** Returns the way to cancel. Only ending a worker can stop it in the middle of a long fight. */
  #answer({ side, matchup }: Question, isChange: boolean): () => void {
    const outcomes: Outcome[] = [];
    let workers: Worker[] = [];

    const cancel = () => {
      clearTimeout(starting);
      clearTimeout(deadline);
      for (const worker of workers) worker.terminate();
    };
    const finish = (problem = '') => {
      cancel();
      this.running = false;
      this.problem = problem;
    };
    const onReport = (report: Report) => {
      if ('problem' in report) return finish(report.problem);
      outcomes.push(...report.outcomes);
      this.forecast = tally(outcomes, side, matchup.entrants.length);
      if (outcomes.length >= FIGHTS) finish();
    };

    const start = () => {
      const request = { game: this.game, matchup, fights: Math.ceil(FIGHTS / WORKERS) };
      workers = Array.from({ length: WORKERS }, (_, seed) =>
        startWorker({ ...request, seed }, onReport),
      );
    };

    if (isChange) warmWorker();
    else start();
    const starting = isChange ? setTimeout(start, SETTLE_MS) : undefined;
    const deadline = setTimeout(
      () => finish(outcomes.length > 0 ? '' : 'This fight is too large to forecast here.'),
      PATIENCE_MS,
    );
    return cancel;
  }
}
