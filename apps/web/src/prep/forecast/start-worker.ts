import type { ForecastRequest, Report } from './worker.ts';

export function startWorker(request: ForecastRequest, onReport: (report: Report) => void): Worker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Report>) => onReport(data);
  worker.onerror = () => onReport({ problem: 'The forecast did not load. Check the connection.' });
  worker.postMessage(request);
  return worker;
}
