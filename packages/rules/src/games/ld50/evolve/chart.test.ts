import { expect, it } from 'vitest';
import { MOST_CHART_POINTS, plot } from './chart.ts';
import { TestStory } from '../testing.ts';

it('plots CTD after every attempt', () => {
  const tale = new TestStory();
  for (const die of [6, 13, 8]) tale.roll({ die });
  expect(tale.story.chart.points).toEqual([0, 4, 1, 3]);
});

it('spans 100,000 readings in a bounded number of points, with every peak in its place', () => {
  const chart = { points: [], stride: 1, readings: 0 };
  const readings = Array.from({ length: 100_000 }, (_, n) =>
    n % 9_973 === 0 ? 10 + (n % 11) : n % 5,
  );
  for (const ctd of readings) plot(chart, ctd);

  const { points, stride } = chart;
  expect(points.length).toBeLessThanOrEqual(MOST_CHART_POINTS);
  expect(points).toHaveLength(Math.ceil(readings.length / stride));
  expect(points).toEqual(
    points.map((_, n) => Math.max(...readings.slice(n * stride, (n + 1) * stride))),
  );
});
