import { describe, expect, it } from 'vitest';
import { LD50_LIMITS } from './limits.ts';
import { living } from './party.ts';
import { premiseOf, TALES } from './tales.ts';
import { TestStory } from './testing.ts';

const LESSON = [{ action: 'Assault', approach: 'Bravely', level: 1 }];

/** Ash has failed, trained, and come through with a scar. */
function ended(reached: boolean) {
  const tale = new TestStory();
  tale.roll({ die: 2 });
  tale.move('training.raise');
  tale.roll({ die: 10 });
  tale.move('outcome.note', { name: 'Scar' });
  tale.play({ type: 'story.end', reached });
  return tale;
}

describe('a hero who wins', () => {
  it('brings aspects and training to the next tale, and neither CTD nor XP', () => {
    const tale = ended(true);
    tale.play({ type: 'story.begin', ...premiseOf(TALES[1]) });

    expect(tale.lead).toMatchObject({ name: 'Ash', ctd: 0, aspects: [{ name: 'Scar' }] });
    expect(tale.story).toMatchObject({ number: 2, xp: 0, training: LESSON });
  });

  it('keeps that training when the tale is swapped for another', () => {
    const tale = ended(true);
    for (const next of TALES) tale.play({ type: 'story.begin', ...premiseOf(next) });
    expect(tale.story).toMatchObject({ number: 2, training: LESSON });
  });

  it('leaves nothing to a hero who takes their place', () => {
    const tale = ended(true);
    tale.play({ type: 'story.begin', ...premiseOf(TALES[1]), hero: { name: 'Birch' } });
    expect(tale.story.training).toEqual([]);
  });
});

it('a hero who gives up goes on without what they learned', () => {
  const tale = ended(false);
  tale.play({ type: 'story.begin', ...premiseOf(TALES[1]) });
  expect(tale.story.training).toEqual([]);
});

it('tells apart players who pick the same hero', () => {
  const tale = new TestStory({ hero: TALES[0].hero });
  for (const name of ['Bo', 'Cy']) tale.recruit(name, TALES[0].hero);

  const names = living(tale.state).map(({ name }) => name);
  expect(names).toEqual(['Wren Tallow', 'Wren Tallow 2', 'Wren Tallow 3']);
});

it('rolls and rerolls prompts on a die as long as their table', () => {
  const tale = new TestStory();
  const prompts = Array.from({ length: LD50_LIMITS.prompts }, (_, index) => `Word ${index + 1}`);
  tale.play({ type: 'tables.edit', tables: { ...tale.state.tables, prompts } });
  const [scene] = tale.move('scene.open', {}, [500, 21]);
  tale.set({ inspired: true });
  const [reroll] = tale.play({ type: 'inspiration.spend', on: 'second' }, [321]);

  expect([...scene.rolls, ...reroll.rolls].map(({ sides }) => sides)).toEqual([500, 500, 500]);
  expect(tale.story.prompts.map(({ word }) => word)).toEqual(['Word 500', 'Word 321']);
});
