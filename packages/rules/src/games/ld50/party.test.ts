import { describe, expect, it } from 'vitest';
import { bookOf } from './book.ts';
import { TALES } from './tales.ts';
import { FIREBALL, TestStory } from './testing.ts';

const assault = { action: 'Assault', approach: 'Bravely' };

describe('a party', () => {
  it('shares one CTD, which a newcomer takes on, and dies together', () => {
    const tale = new TestStory({ ctd: 3 });
    tale.recruit('Birch');
    expect(tale.hero('Birch').ctd).toBe(3);
    tale.roll({ die: 6 });
    expect([tale.hero('Ash').ctd, tale.hero('Birch').ctd]).toEqual([7, 7]);

    tale.roll({ die: 7 });
    expect(tale.state.graveyard.map(({ name }) => name)).toEqual(['Ash', 'Birch']);
    expect(tale.story.ending).toBe('death');
  });

  it('takes scenes in turn', () => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    const outOfTurn = { type: 'scene.open', by: tale.hero('Birch').id };
    expect(tale.refusal(birch, outOfTurn).reason).toBe('not_your_turn');

    tale.roll({ die: 9 });
    expect(tale.lead.name).toBe('Ash');
    tale.roll({ die: 12 });
    expect(tale.lead.name).toBe('Birch');
    tale.move('scene.open');
    tale.move('scene.pass', { as: 'branch' });
    expect(tale.lead.name).toBe('Ash');
  });

  it('lets a hero step in, so that nobody waits on an absent player', () => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    tale.face();
    expect(tale.actions(birch).map(({ label }) => label)).toEqual(['Birch steps in']);
    tale.send(birch, { type: 'scene.take', by: tale.hero('Birch').id });
    expect(tale.roll({ die: 12 })[0]?.text).toMatch(/^Birch tries/);
  });

  it('shares XP, training, tokens and aspects', () => {
    const tale = new TestStory();
    tale.recruit('Birch', { aspects: [FIREBALL], training: [{ ...assault, level: 1 }] });
    tale.set({ doom: 1 });
    tale.roll({ die: 4, aspects: ['Fireball'] });
    expect(tale.story.outcome?.result.total).toBe(10);

    tale.roll({ die: 7 });
    tale.move('training.raise');
    expect(tale.lead.name).toBe('Birch');
    expect(tale.story).toMatchObject({ xp: 0, doom: 0, training: [{ ...assault, level: 2 }] });
  });

  it('goes on when a hero leaves, but not without any', () => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    tale.play({ type: 'hero.leave', character: tale.lead.id });
    expect(tale.lead.name).toBe('Birch');
    expect(tale.refusal(birch, { type: 'hero.leave', character: tale.lead.id }).reason).toBe(
      'last_hero',
    );
  });

  it('cannot have its story closed by one player beginning another', () => {
    const tale = new TestStory();
    const begin = { type: 'story.begin', ...TALES[0] };
    expect(tale.refusal(tale.recruit('Birch'), begin).reason).toBe('play_under_way');
  });

  it('leaves the choice of story to its GM', () => {
    const tale = new TestStory({ gm: true });
    const birch = tale.recruit('Birch');
    tale.play({ type: 'story.end', reached: true });
    expect(tale.refusal(birch, { type: 'story.begin', ...TALES[0] }).reason).toBe('gm_only');
  });

  it('keeps a hero who joined since, after an undo', () => {
    const tale = new TestStory({ gm: true });
    const [scene] = tale.move('scene.open');
    tale.face();
    const training = [{ ...assault, level: 2 }];
    tale.recruit('Birch', { training });
    tale.play({ type: 'rewind.to', entry: scene?.id });

    expect(tale.story.training).toEqual(training);
    expect(bookOf(tale.feed()).at(-1)).toEqual({
      kind: 'aside',
      text: 'Trained: Bravely Assault +2',
    });
    expect(bookOf(tale.feed()).at(-2)).toEqual({ kind: 'narration', text: 'Here is Birch.' });
    expect([tale.story.obstacle, tale.hero('Birch').fallen]).toEqual([null, false]);
  });
});

describe('with a CTD for each hero', () => {
  const houseRules = { separateCtd: true };

  it('moves only the CTD of the one who acts, whom only their own wounds trouble', () => {
    const tale = new TestStory({ houseRules });
    tale.recruit('Birch', { aspects: [{ name: 'Gash', modifier: 0, bleeds: true }] });
    tale.roll({ die: 6 });
    expect([tale.hero('Ash').ctd, tale.hero('Birch').ctd]).toEqual([4, 0]);
  });

  it('kills only the one who acts, and ends the story with the last', () => {
    const tale = new TestStory({ houseRules, ctd: 7 });
    tale.recruit('Birch');
    tale.roll({ die: 5 });
    expect([tale.lead.name, tale.story.ending, tale.actions(tale.host)]).toEqual([
      'Birch',
      null,
      [],
    ]);

    tale.roll({ die: 2 });
    tale.roll({ die: 2 });
    expect([tale.state.buried, tale.story.ending]).toEqual([2, 'death']);
  });

  it('lets a player whose hero fell join with another', () => {
    const tale = new TestStory({ houseRules, ctd: 7 });
    tale.recruit('Birch');
    tale.roll({ die: 5 });
    tale.play({ type: 'hero.join', hero: { name: 'Cedar' } });
    expect(Object.values(tale.state.characters).map(({ name }) => name)).toEqual([
      'Birch',
      'Cedar',
    ]);
  });
});

describe('a shared CTD', () => {
  it('stays when the hero who brought it into the sharing leaves', () => {
    const tale = new TestStory({ gm: true, houseRules: { separateCtd: true }, ctd: 9 });
    tale.recruit('Birch');
    tale.play({ type: 'rules.change', rules: { separateCtd: false } });
    tale.play({ type: 'hero.leave', character: tale.hero('Ash').id });
    expect(tale.ctd).toBe(9);
  });

  it('is taken on by a hero whom an undo keeps', () => {
    const tale = new TestStory({ gm: true, ctd: 9 });
    tale.move('scene.open');
    tale.recruit('Birch');
    tale.play({ type: 'rewind.undo' });
    expect(tale.hero('Birch').ctd).toBe(9);
  });
});

describe('a matter of judgement', () => {
  const award = { type: 'inspiration.gain', text: 'Kept a promise' };
  const questions = (tale: TestStory) => Object.values(tale.view().table.votes);

  it('goes to a vote in a party with no GM', () => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    tale.play(award);
    expect(tale.story.inspired).toBe(false);
    expect(questions(tale)).toMatchObject([
      { question: 'Award INSPIRATION for this: “Kept a promise”?' },
    ]);

    tale.send(birch, { type: 'vote.cast', vote: questions(tale)[0]?.id, ballot: true });
    expect(tale.story.inspired).toBe(true);
  });

  it('goes to the GM where there is one', () => {
    const tale = new TestStory({ gm: true });
    tale.send(tale.recruit('Birch'), award);
    expect(tale.story.inspired).toBe(false);
    tale.play({ type: 'vote.cast', vote: questions(tale)[0]?.id, ballot: true });
    expect(tale.story.inspired).toBe(true);
  });

  it('holds an attempt to the resistance that the GM fixed', () => {
    const tale = new TestStory({ gm: true });
    tale.face();
    tale.play({ type: 'obstacle.fix', dc: 15 });
    expect(tale.whyNot('attempt.roll', { ...assault, dc: 5 }).message).toBe(
      'The resistance is fixed at DC 15',
    );
    tale.play({ type: 'obstacle.fix', dc: null });
    tale.roll({ dc: 5, die: 6 });
    expect(tale.verdict).toBe('success');
  });

  it('lets the others answer a roll whose player has gone', () => {
    const tale = new TestStory({ ctd: 7, timed: true });
    const birch = tale.recruit('Birch');
    tale.set({ inspired: true });
    tale.roll({ die: 5 });
    tale.online.delete(tale.host);

    const settle = { type: 'attempt.settle', attempt: tale.story.pending?.id, reroll: true };
    tale.send(birch, settle, { dice: [12] });
    expect(tale.verdict).toBe('success');
  });
});
