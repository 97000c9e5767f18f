import type { Chart } from '../schemas/index.ts';

/** Part of the stored format: another number would replay a log to another state. */
export const MOST_CHART_POINTS = 120;

/** A full chart halves its detail and keeps its peaks, so it always spans the whole story. */
export function plot(chart: Chart, ctd: number): void {
  if (chart.readings === MOST_CHART_POINTS * chart.stride) {
    const points = [...chart.points];
    chart.points = points.flatMap((point, index) =>
      index % 2 === 0 ? [Math.max(point, points[index + 1] ?? 0)] : [],
    );
    chart.stride *= 2;
  }

  const index = Math.floor(chart.readings / chart.stride);
  chart.points[index] = Math.max(chart.points[index] ?? 0, ctd);
  chart.readings += 1;
}
