import { expect, it } from 'vitest';
import { nextScene } from './next-scene.ts';

const scenes = ['inn', 'road', 'ford', 'tower'].map((id) => ({ id }));

it.each([
  [[], 'inn'],
  [['inn', 'made-up'], 'road'],
  [['inn', 'ford'], 'tower'],
  [['road', 'inn'], 'ford'],
  [['tower'], undefined],
])('after %j comes %s', (shown, next) => {
  expect(nextScene(scenes, shown)?.id).toBe(next);
});
