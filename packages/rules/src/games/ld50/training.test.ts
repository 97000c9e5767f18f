import { expect, it } from 'vitest';
import { TestStory } from './testing.ts';

const trained = (level: number) => [{ action: 'Assault', approach: 'Bravely', level }];

it('gives 1 XP for a success, and none for a failure', () => {
  const tale = new TestStory();
  tale.roll({ die: 10 });
  tale.roll({ die: 11 });
  tale.roll({ die: 9 });
  expect(tale.story.xp).toBe(2);
});

it('gives the first level of training free, after a failure', () => {
  const tale = new TestStory();
  tale.roll({ die: 8 });
  tale.move('training.raise');
  expect(tale.story).toMatchObject({ xp: 0, training: trained(1) });
});

it('charges XP equal to the present level', () => {
  const tale = new TestStory({ hero: { training: trained(3) } });
  tale.set({ xp: 2 });
  tale.roll({ die: 5 });
  expect(tale.whyNot('training.raise').message).toBe('Needs 3 XP; you have 2');

  tale.set({ xp: 4 });
  tale.move('training.raise');
  expect(tale.story).toMatchObject({ xp: 1, training: trained(4) });
});

it('trains once for each failure, and never after a success', () => {
  const tale = new TestStory();
  tale.set({ xp: 9 });
  tale.roll({ die: 8 });
  tale.move('training.raise');
  expect(tale.whyNot('training.raise').reason).toBe('no_training_offered');
  tale.roll({ die: 15 });
  expect(tale.whyNot('training.raise').reason).toBe('no_training_offered');
});

it('trains past +5 by default', () => {
  const tale = new TestStory({ hero: { training: trained(5) } });
  tale.set({ xp: 5 });
  tale.roll({ die: 3 });
  tale.move('training.raise');
  expect(tale.story.training).toEqual(trained(6));
});

it('neither raises nor counts training past +5 under the house rule', () => {
  const tale = new TestStory({ hero: { training: trained(7) }, houseRules: { capTraining: true } });
  tale.set({ xp: 9 });
  tale.roll({ die: 3 });
  expect(tale.story.outcome?.result.total).toBe(8);
  expect(tale.whyNot('training.raise').message).toBe('Training stops at +5');
});
