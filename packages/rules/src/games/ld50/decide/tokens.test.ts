import { describe, expect, it } from 'vitest';
import { chanceOfYes } from '../oracle.ts';
import { TestStory } from '../testing.ts';

function inspired(setup?: ConstructorParameters<typeof TestStory>[0]) {
  const tale = new TestStory(setup);
  tale.play({ type: 'inspiration.gain', text: 'Shared the last loaf' });
  return tale;
}

function ask(tale: TestStory, likelihood: string, stakes: string, die: number) {
  tale.play({ type: 'oracle.ask', question: 'Is it so?', likelihood, stakes }, [die]);
  return tale.story.answer?.yes;
}

describe('INSPIRATION', () => {
  it('is held one at a time', () => {
    const tale = inspired();
    expect(tale.refusal(tale.host, { type: 'inspiration.gain' }).reason).toBe('already_inspired');
  });

  it('is offered before any result is announced, and can be kept for later', () => {
    const tale = inspired();
    expect(tale.roll({ die: 14 }).map(({ text }) => text)).toEqual([
      'Ash rolls 14, and may spend INSPIRATION to roll again',
    ]);
    expect(tale.story).toMatchObject({ xp: 0, outcome: null });

    tale.move('attempt.answer', { reroll: false });
    expect(tale.story).toMatchObject({ xp: 1, inspired: true, pending: null });
  });

  it('keeps a lethal roll from killing until the player answers, through a restart too', () => {
    const tale = inspired({ ctd: 7, timed: true });
    tale.recruit('Birch');
    tale.roll({ die: 5 });
    tale.reload();
    expect(tale.state.graveyard).toEqual([]);
    expect(tale.clocks()).toEqual([]);

    tale.move('attempt.answer', { reroll: false });
    expect(tale.story.ending).toBe('death');
  });

  it('lets the second roll stand, even if it kills', () => {
    const tale = inspired({ ctd: 7 });
    tale.roll({ die: 9 });
    tale.move('attempt.answer', { reroll: true }, [2]);
    expect(tale.story.ending).toBe('death');
  });

  it('lets nothing change the meaning of a waiting die', () => {
    const tale = inspired({ ctd: 7 });
    tale.roll({ die: 5 });
    const cheat = { type: 'party.adjust', ctd: { character: tale.lead.id, value: 0 } };
    expect(tale.refusal(tale.host, cheat).reason).toBe('awaiting_answer');
  });

  it('lets a harmless roll stand when it keeps others waiting at a timed table', () => {
    const tale = inspired({ timed: true });
    tale.recruit('Birch');
    tale.roll({ die: 14 });
    tale.lapse();
    expect(tale.story).toMatchObject({ overcome: 1, inspired: true });
  });

  it('never hurries somebody who plays alone', () => {
    const tale = inspired({ timed: true });
    tale.roll({ die: 14 });
    expect(tale.clocks()).toEqual([]);
  });

  it('rerolls one prompt with no pause, and that word stands', () => {
    const tale = inspired();
    tale.move('scene.open', {}, [1, 2]);
    tale.play({ type: 'inspiration.spend', on: 'second' }, [4]);
    expect(tale.story.prompts.map(({ word }) => word)).toEqual(['Change', 'Sign']);

    const again = { type: 'inspiration.spend', on: 'second' };
    expect(tale.refusal(tale.host, again).reason).toBe('no_inspiration');
    tale.set({ inspired: true });
    expect(tale.refusal(tale.host, again).reason).toBe('already_rerolled');
  });

  it('rerolls the prompt that follows a failure', () => {
    const tale = inspired();
    tale.roll({ die: 8 });
    tale.move('attempt.answer', { reroll: false }, [2]);
    tale.play({ type: 'inspiration.spend', on: 'omen' }, [3]);
    expect(tale.story).toMatchObject({ inspired: false, outcome: { omen: { word: 'Isolation' } } });
  });

  it('rerolls the Oracle', () => {
    const tale = inspired();
    ask(tale, 'Even', 'neutral', 3);
    tale.play({ type: 'inspiration.spend', on: 'oracle' }, [17]);
    expect(tale.story).toMatchObject({ inspired: false, answer: { die: 17, yes: true } });
  });
});

describe('DOOM', () => {
  it('rises to 7 and no further', () => {
    const tale = new TestStory();
    for (let deed = 0; deed < 7; deed++) tale.play({ type: 'doom.gain' });
    expect(tale.story.doom).toBe(7);
    expect(tale.refusal(tale.host, { type: 'doom.gain' }).message).toBe('DOOM cannot pass 7');
  });

  it('falls by 1 with each failure, to no less than 0, and stays on a success', () => {
    const tale = new TestStory();
    tale.set({ doom: 1 });
    const after = [12, 9, 9].map((die) => (tale.roll({ die }), tale.story.doom));
    expect(after).toEqual([1, 0, 0]);
  });
});

describe('the Oracle', () => {
  it.each([
    ['Expected', 3],
    ['Likely', 6],
    ['Even', 11],
    ['Unlikely', 16],
    ['Far-fetched', 19],
  ])('says yes to what is %s from %i', (likelihood, least) => {
    const tale = new TestStory();
    expect(ask(tale, likelihood, 'neutral', least - 1)).toBe(false);
    expect(ask(tale, likelihood, 'neutral', least)).toBe(true);
  });

  it('adds DOOM when yes would harm: an 8 with DOOM 3 is yes', () => {
    const tale = new TestStory();
    tale.set({ doom: 3 });
    expect([ask(tale, 'Even', 'harm', 8), ask(tale, 'Even', 'harm', 7)]).toEqual([true, false]);
    expect(chanceOfYes(3, 11)).toBe(0.65);
  });

  it('subtracts DOOM when yes would help, and ignores it for a neutral question', () => {
    const tale = new TestStory();
    tale.set({ doom: 3 });
    expect([ask(tale, 'Even', 'help', 13), ask(tale, 'Even', 'help', 14)]).toEqual([false, true]);
    expect([ask(tale, 'Even', 'neutral', 10), ask(tale, 'Even', 'neutral', 11)]).toEqual([
      false,
      true,
    ]);
  });
});
