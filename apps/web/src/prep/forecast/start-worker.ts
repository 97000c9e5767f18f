import type { ForecastRequest, Report } from './worker.ts';

let spare: Worker | undefined;

/** Has a worker load the rules while the page is busy with something else, for the next request. */
export function warmWorker(): void {
  if (spare) return;
  spare = newWorker();
  spare.onerror = dropSpareWorker;
}

export function dropSpareWorker(): void {
  spare?.terminate();
  spare = undefined;
}

export function startWorker(request: ForecastRequest, onReport: (report: Report) => void): Worker {
  const worker = spare ?? newWorker();
  spare = undefined;
  worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
  worker.onerror = () => onReport({ problem: 'The forecast did not load. Check the connection.' });
  worker.postMessage(request);
  return worker;
}

function newWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
