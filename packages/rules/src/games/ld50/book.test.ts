import { describe, expect, it } from 'vitest';
import { asMarkdown, bookOf, talesOf, withoutAsides } from './book.ts';
import { aspectOnOffer } from './outcome.ts';
import { nextTale, premiseOf, TALES } from './tales.ts';
import { TestStory } from './testing.ts';

const markdown = (tale: TestStory) => asMarkdown(bookOf(tale.feed()));
const storyAlone = (tale: TestStory) => withoutAsides(bookOf(tale.feed())).map(({ text }) => text);

it('reads like a story, without table talk or what was undone', () => {
  const tale = new TestStory({ hero: { description: 'a miller’s child' } });
  tale.move('scene.open', {}, [1, 2]);
  tale.move('obstacle.face', { text: 'A troll sits on the wheel.\n\nIt is asleep.' });
  tale.play({ type: 'chat.say', text: 'back in five' });
  tale.play({ type: 'chat.say', text: 'Shoo!', as: tale.lead.id });
  tale.roll({ die: 20 });
  tale.play({ type: 'rewind.undo' });
  tale.roll({ die: 4, then: [15], text: 'Ash picks up a broom.' });
  tale.roll({ die: 6 });

  expect(markdown(tale).split('\n\n')).toEqual([
    '# Tale 1: The Mill',
    'A river valley',
    'Here is Ash, a miller’s child.',
    'The wheel has stopped.',
    'One thing must be done: “Free the miller”',
    '## Scene 1: Change and Threat',
    'A troll sits on the wheel.',
    'It is asleep.',
    'Ash says, “Shoo!”',
    'Ash picks up a broom.',
    'Ash attacks without flinching, but it is no use.',
    '> *Assault (Bravely): rolled 4 against DC 10. Failure. CTD rises to 6. The omen is Fire, read harshly.*',
    'Ash attacks without flinching, and does not live to try again.',
    '> *Assault (Bravely): rolled 6 against DC 10. Death.*',
    '**Here lies Ash. “Knew the odds, and rolled.”**',
    '**Nobody is left to go on. The end.**\n',
  ]);
});

it('keeps the Markdown of prose, and no HTML or picture, while names and goals stay text', () => {
  const tale = new TestStory({ hero: { name: '*Ash*' } });
  tale.play({ type: 'journal.write', text: '**Dark** <img>\n\n- one\n- two' });
  tale.play({ type: 'chat.say', text: '/me draws *slowly*', as: tale.lead.id });
  tale.play({ type: 'goal.replace', reached: false, goal: 'one\n\n# two' });

  expect(markdown(tale)).toContain('Here is \\*Ash\\*.');
  expect(markdown(tale)).toContain('**Dark** \\<img\\>\n\n- one\n- two');
  expect(markdown(tale)).toContain('\n\\*Ash\\* draws *slowly*\n');
  expect(markdown(tale)).toContain('“one \\# two”');
});

it('tells of aspects, circumstances, deeds and answers without a number, once the asides are hidden', () => {
  const tale = new TestStory({ hero: { aspects: [{ name: 'Stubborn', modifier: 2 }] } });
  const circumstances = [{ name: 'Darkness', value: -1 }];
  tale.roll({ die: 11, action: 'Divert', aspects: ['Stubborn'], circumstances });
  tale.play({ type: 'doom.gain', text: 'Ash robs the troll.' });
  const question = { type: 'oracle.ask', likelihood: 'Even', stakes: 'neutral' };
  tale.play({ ...question, question: 'Does it wake' }, [3]);
  tale.play(question, [20]);

  expect(storyAlone(tale).slice(2)).toEqual([
    'Here is Ash. What people say: Stubborn.',
    'The wheel has stopped.',
    'One thing must be done: “Free the miller”',
    expect.stringMatching(/^Scene 1/),
    'A troll',
    'This much helps: Stubborn. This much hinders: Darkness. Ash makes a distraction without flinching, and all goes well.',
    'Ash robs the troll.',
    'Does it wake? No.',
  ]);
  expect(markdown(tale)).toContain('> *Stubborn (+2)*');
  expect(markdown(tale)).toContain('rolled 11, Stubborn +2, Darkness −1, making 12 against DC 10.');
});

it('makes no verb of a word from a group’s own tables', () => {
  const tale = new TestStory();
  const tables = { ...tale.state.tables, actions: ['Violence'], approaches: ['Cold'] };
  tale.play({ type: 'tables.edit', tables });
  tale.roll({ die: 12, action: 'Violence', approach: 'Cold' });

  expect(markdown(tale)).toContain('Ash makes a move, and it works.\n\n> *Violence (Cold): ');
});

describe('what happens after a result', () => {
  const write = (tale, text, after) => tale.play({ type: 'journal.write', text, after });

  it('stands under that result, though play has gone on', () => {
    const tale = new TestStory();
    tale.roll({ die: 12 });
    tale.play({ type: 'oracle.ask', question: 'Alone?', likelihood: 'Even', stakes: 'help' }, [1]);
    tale.move('scene.open', {}, [3, 4]);
    write(tale, 'A twig snaps.', 'answer');
    write(tale, 'The troll runs.', 'attempt');
    write(tale, 'It drops a key.', 'attempt');

    expect(storyAlone(tale).slice(-5)).toEqual([
      'The troll runs.',
      'It drops a key.',
      'Alone? No.',
      'A twig snaps.',
      'Scene 2: Isolation and Sign',
    ]);
  });

  it('tells of a death before the stone', () => {
    const tale = new TestStory({ ctd: 20 });
    tale.roll({ die: 1 });
    write(tale, 'The wheel turns once.', 'attempt');
    expect(storyAlone(tale).at(-3)).toBe('The wheel turns once.');
  });

  it('stays out of an earlier tale when this one has no such result', () => {
    const tale = new TestStory();
    tale.roll({ die: 12 });
    tale.play({ type: 'story.begin', ...TALES[1] });
    write(tale, 'Smoke.', 'attempt');
    expect(storyAlone(tale).at(-1)).toBe('Smoke.');
  });
});

it('divides into its tales, and brings a winner into the next with their aspects', () => {
  const tale = new TestStory({ hero: { aspects: [{ name: 'Stubborn', modifier: 2 }] } });
  tale.play({ type: 'story.end', reached: true });
  tale.play({ type: 'story.begin', ...premiseOf(TALES[3]) });

  const [first, second, ...more] = talesOf(bookOf(tale.feed()));
  expect([first[0].text, second[0].text, more]).toEqual([
    'Tale 1: The Mill',
    'Tale 2: Winter Will Not Leave',
    [],
  ]);
  expect(second[2].text).toBe('The road goes on for Ash. What people say: Stubborn.');
  expect(asMarkdown(second)).not.toContain('Bramble');
});

it('takes a tale that is swapped before its first scene for a false start', () => {
  const tale = new TestStory();
  tale.play({ type: 'story.begin', ...TALES[1] });

  expect(markdown(tale)).toMatch(/^# Tale 1: One More Dragon\n/);
  expect(nextTale(tale.state)).toBe(TALES[2]);

  tale.play({ type: 'rewind.undo' });
  expect(markdown(tale)).toMatch(/^# Tale 1: The Mill\n/);
  expect(Object.values(tale.state.characters)).toMatchObject([{ name: 'Ash' }]);
});

it.each([
  [8, 'and only makes things worse. Death misses by a hair.', 'Failure. CTD rises to 9.'],
  [2, 'and does not live to try again.', 'Death.'],
])('tells how INSPIRATION turned a fatal 5 into %i', (die, story, result) => {
  const tale = new TestStory({ ctd: 7 });
  tale.set({ inspired: true });
  tale.roll({ die: 5 });
  tale.move('attempt.answer', { reroll: true }, die === 8 ? [die, 1] : [die]);

  expect(markdown(tale)).toContain(`A troll\n\nAsh attacks without flinching, ${story}\n`);
  expect(markdown(tale)).toContain(
    `rolled ${die} against DC 10. INSPIRATION threw away a roll of 5. ${result}`,
  );
});

it('leaves out the bookkeeping, and an obstacle that only repeats its heading', () => {
  const tale = new TestStory();
  tale.move('scene.open', {}, [1, 2]);
  const before = markdown(tale);

  tale.move('obstacle.face');
  tale.play({ type: 'tables.edit', tables: tale.state.tables });
  tale.play({ type: 'obstacle.fix', dc: 12 });
  tale.play({ type: 'obstacle.fix', dc: null });
  tale.play({
    type: 'hero.edit',
    character: tale.lead.id,
    name: 'Ash',
    description: '',
    portrait: 'p',
  });
  tale.set({ doom: 3, inspired: true });
  tale.roll({ die: 5 });

  expect(markdown(tale)).toBe(before);
});

it('puts a player’s last epitaph on the stone, before the end', () => {
  const tale = new TestStory({ ctd: 20 });
  const grave = tale.lead.id;
  tale.roll({ die: 1 });
  for (const epitaph of ['First try', 'Said “mind the troll”', 'Undone']) {
    tale.play({ type: 'grave.inscribe', grave, epitaph });
  }
  tale.play({ type: 'rewind.undo' });

  expect(markdown(tale).split('\n\n').slice(-2)).toEqual([
    '**Here lies Ash. “Said “mind the troll””**',
    '**Nobody is left to go on. The end.**\n',
  ]);
});

it('says what a wound did to CTD', () => {
  const wound = { name: 'Gash', modifier: 0, bleeds: true, holdsCtd: true };
  const tale = new TestStory({ hero: { aspects: [wound] } });
  const told = () =>
    tale
      .roll({ die: 20 })
      .at(-1)
      .text.replace(/^.*succeeds\. /, '');

  expect(told()).toBe('Bleeding adds 1 to CTD. CTD rises to 1.');
  expect(told()).toBe('A wound keeps CTD from falling. Bleeding adds 1 to CTD. CTD rises to 2.');
});

describe.each(['now', 'by release 1.0.0'])('an attempt that was recorded %s', (when) => {
  it('keeps its complication in its own scene, though the next has opened', () => {
    const tale = new TestStory();
    tale.roll({ die: 11 });
    tale.move('scene.open', {}, [3, 4]);

    const story = structuredClone(tale.story);
    if (when !== 'now') delete story.outcome.attempt.scene;
    expect(aspectOnOffer(story).name).toBe('Complication from scene 1');
  });
});

it('tells of a complication that was written down late under the scene that it came from', () => {
  const tale = new TestStory();
  tale.roll({ die: 11 });
  tale.move('scene.open', {}, [3, 4]);
  tale.move('outcome.note');

  expect(markdown(tale).split('\n\n').slice(-2)).toEqual([
    '> *Ash has an aspect: Complication from scene 1 (−2)*',
    '## Scene 2: Isolation and Sign\n',
  ]);
});

it('keeps a complication from an optional obstacle in the scene that is still open', () => {
  const tale = new TestStory();
  tale.move('scene.open');
  tale.move('dungeon.enter', { name: 'The Barrow' });
  tale.move('dungeon.study');
  tale.roll({ die: 11, then: [1, 1] });
  expect(aspectOnOffer(tale.story).name).toBe('Complication from scene 1');
});

describe('after INSPIRATION', () => {
  function reroll(tale, on, die) {
    tale.set({ inspired: true });
    tale.play({ type: 'inspiration.spend', on }, [die]);
  }

  it('heads a scene with the words that stand, until the reroll is undone', () => {
    const tale = new TestStory();
    tale.move('scene.open', {}, [1, 2]);
    reroll(tale, 'first', 3);
    reroll(tale, 'second', 4);
    expect(markdown(tale)).toContain('## Scene 1: Isolation and Sign');
    expect(markdown(tale)).not.toMatch(/Change|Threat/);

    tale.play({ type: 'rewind.undo' });
    expect(markdown(tale)).toContain('## Scene 1: Isolation and Threat');
  });

  it('reads the omen that stands', () => {
    const tale = new TestStory();
    tale.move('scene.open', {}, [1, 2]);
    tale.roll({ die: 9, then: [15] });
    reroll(tale, 'omen', 20);
    expect(markdown(tale)).toContain('CTD rises to 1. The omen is Gift, read kindly.*');
    expect(markdown(tale)).not.toContain('Fire');
  });

  it('gives only the Oracle’s answer that stands', () => {
    const tale = new TestStory();
    tale.play({ type: 'oracle.ask', likelihood: 'Even', stakes: 'neutral' }, [1]);
    reroll(tale, 'oracle', 20);
    expect(markdown(tale).match(/Oracle says \w+/g)).toEqual(['Oracle says yes']);
  });
});

it('drops the entrance of a hero whose tale was undone', () => {
  const tale = new TestStory({ gm: true });
  tale.play({ type: 'story.end', reached: true });
  const before = markdown(tale);
  tale.play({ type: 'story.begin', ...TALES[1] });
  tale.recruit('Birch');
  tale.play({ type: 'rewind.undo' });

  expect(Object.values(tale.state.characters)).toMatchObject([{ name: 'Ash' }]);
  expect(markdown(tale)).toBe(before);
});

it('takes no other line for an epitaph because of how it is worded', () => {
  const tale = new TestStory();
  tale.play({ type: 'doom.gain', text: 'Elm’s stone now reads: “thief' });
  expect(markdown(tale)).toContain('DOOM rises to 1');
});

it('says that a failure took DOOM away', () => {
  const tale = new TestStory();
  tale.set({ doom: 1 });
  const told = () => tale.roll({ die: 9 }).at(-1).text;
  expect(told()).toContain('DOOM falls to 0.');
  expect(told()).not.toContain('DOOM');
});
