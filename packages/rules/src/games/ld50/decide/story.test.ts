import { describe, expect, it } from 'vitest';
import { GRAVES_KEPT } from '../evolve/index.ts';
import { STANDARD_TABLES } from '../tables.ts';
import { nextTale, TALES } from '../tales.ts';
import { OPENING, TestStory } from '../testing.ts';

function die(tale: TestStory) {
  tale.set({ ctd: { character: tale.lead.id, value: 7 } });
  return tale.roll({ die: 5 });
}

describe('a story', () => {
  it('starts with a setting, a scene and a goal, and with CTD and every token at 0', () => {
    const tale = new TestStory();
    expect(tale.story).toMatchObject({ ...OPENING, xp: 0, doom: 0, inspired: false, training: [] });
    expect(tale.ctd).toBe(0);
  });

  it('rolls the prompt table twice for a scene', () => {
    const tale = new TestStory();
    const [entry] = tale.move('scene.open', {}, [1, 2]);
    expect(entry).toMatchObject({
      text: 'Scene 1: Change and Threat',
      rolls: [{ sides: 20 }, { sides: 20 }],
    });
    expect(tale.whyNot('scene.open').reason).toBe('prompts_unread');
  });

  it.each(['intermission', 'branch'])('writes down the %s at no cost, and rolls again', (as) => {
    const tale = new TestStory({ ctd: 4 });
    tale.move('scene.open');
    const entries = tale.move('scene.pass', { as, text: 'Rain falls.' }, [3, 4]);
    expect(entries.map(({ text }) => text)).toEqual(['Rain falls.', 'Scene 2: Isolation and Sign']);
    expect([tale.ctd, tale.story.xp]).toEqual([4, 0]);
  });

  it('replaces a goal that is reached, and goes on', () => {
    const tale = new TestStory();
    const [entry] = tale.play({ type: 'goal.replace', reached: true, goal: 'Get home' });
    expect(entry?.text).toBe('“Free the miller” is achieved. The new goal: “Get home”');
    expect(tale.story).toMatchObject({ goal: 'Get home', ending: null });
  });

  it('can end with its goal reached, and then lists no moves', () => {
    const tale = new TestStory();
    tale.play({ type: 'story.end', reached: true });
    expect(tale.story.ending).toBe('triumph');
    expect(tale.actions(tale.host)).toEqual([]);
    expect(tale.whyNot('scene.open').reason).toBe('story_over');
  });

  it('marks its start, its scenes, a death and its end for the replay', () => {
    const tale = new TestStory();
    die(tale);
    expect(tale.feed().flatMap(({ mark }) => mark ?? [])).toEqual([
      'start',
      'round',
      'fall',
      'end',
    ]);
  });

  it('takes a change of house rules only between obstacles', () => {
    const tale = new TestStory();
    const change = { type: 'rules.change', rules: { halveRelief: true } };
    tale.face();
    expect(tale.refusal(tale.host, change).reason).toBe('play_under_way');
    tale.roll({ die: 12 });
    tale.play(change);
    expect(tale.state.rules.halveRelief).toBe(true);
  });
});

describe('the tables', () => {
  it('can all be replaced, and the prompt die has a side for each word', () => {
    const tale = new TestStory();
    const tables = {
      actions: ['__proto__'],
      approaches: ['Quietly'],
      prompts: ['Fog', 'Iron', 'Salt'],
      resistances: [{ name: 'Fair', dc: 8 }],
      likelihoods: [{ name: 'Perhaps', yesFrom: 9 }],
    };
    tale.play({ type: 'tables.edit', tables });

    const [scene] = tale.move('scene.open', {}, [3, 1]);
    expect(scene).toMatchObject({
      text: 'Scene 1: Salt and Fog',
      rolls: [{ sides: 3 }, { sides: 3 }],
    });
    tale.face();
    expect(tale.actions(tale.host).map(({ label }) => label)).toEqual([
      'Quietly __proto__ against DC 8',
    ]);
    tale.play({ type: 'oracle.ask', likelihood: 'Perhaps', stakes: 'neutral' }, [9]);
    expect(tale.story.answer?.yes).toBe(true);
  });

  it.each([
    [{ actions: [] }, 'tables.actions: needs an entry'],
    [{ approaches: ['Slowly', 'Slowly'] }, 'tables.approaches: has the same entry twice'],
  ])('refuses %o', (change, why) => {
    const tale = new TestStory();
    const edit = { type: 'tables.edit', tables: { ...STANDARD_TABLES, ...change } };
    expect(tale.refusal(tale.host, edit).message).toContain(why);
  });
});

describe('the graveyard', () => {
  it('records how a hero died, under an epitaph that only their player can change', () => {
    const tale = new TestStory();
    const grave = tale.lead.id;
    die(tale);
    const inscribe = { type: 'grave.inscribe', grave, epitaph: 'Too bold' };
    expect(tale.refusal(tale.join('Birch'), inscribe).reason).toBe('not_your_character');

    tale.play(inscribe);
    expect(tale.state.graveyard).toMatchObject([
      { name: 'Ash', cause: 'A troll', scene: 1, die: 5, ctd: 7, epitaph: 'Too bold' },
    ]);
  });

  it('outlasts the story, whose successor starts afresh', () => {
    const tale = new TestStory();
    tale.set({ xp: 3, doom: 2 });
    die(tale);
    tale.play({ type: 'story.begin', ...nextTale(tale.state) });

    expect(Object.values(tale.state.characters)).toMatchObject([{ name: 'Dame Orsolya', ctd: 0 }]);
    expect(tale.story).toMatchObject({ number: 2, xp: 0, doom: 0, chart: { points: [0] } });
    expect(tale.state.graveyard).toHaveLength(1);
  });

  it('keeps the newest graves, and counts them all', () => {
    const tale = new TestStory();
    for (let death = 0; death < GRAVES_KEPT + 2; death++) {
      die(tale);
      tale.play({ type: 'story.begin', ...nextTale(tale.state) });
    }
    expect(tale.state.graveyard).toHaveLength(GRAVES_KEPT);
    expect([tale.state.graveyard[0]?.story, tale.state.buried]).toEqual([3, GRAVES_KEPT + 2]);
  });

  it('gives a hero back when the death is undone, without the hero of the next story', () => {
    const tale = new TestStory();
    die(tale);
    tale.play({ type: 'story.begin', ...nextTale(tale.state) });
    tale.play({ type: 'rewind.undo' });
    tale.play({ type: 'rewind.undo' });

    expect(Object.values(tale.state.characters)).toMatchObject([
      { name: 'Ash', fallen: false, ctd: 7 },
    ]);
    expect(tale.state).toMatchObject({ graveyard: [], story: { ending: null } });
  });
});

it.each(TALES)('the ready-made $hero.name is trained in a pair from the tables', (ready) => {
  const tale = new TestStory();
  tale.play({ type: 'story.begin', ...ready });
  const [pair] = ready.hero.training;
  tale.roll({ action: pair?.action, approach: pair?.approach, die: 9 });
  expect(tale.verdict).toBe('success');
});
