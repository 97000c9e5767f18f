import { expect, it } from 'vitest';
import { asMarkdown, bookOf } from './book.ts';
import { nextTale, TALES } from './tales.ts';
import { TestStory } from './testing.ts';

const markdown = (tale: TestStory) => asMarkdown(bookOf(tale.feed()));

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
    '*Enter Ash: “a miller’s child”*',
    'The wheel has stopped.',
    '*The goal: “Free the miller”*',
    '## Scene 1: Change and Threat',
    'A troll sits on the wheel.',
    'It is asleep.',
    'Ash says, “Shoo!”',
    'Ash picks up a broom.',
    '*Ash tries to Bravely Assault and fails. CTD rises to 6. The omen is Fire, read harshly.*',
    '*Ash tries to Bravely Assault and dies.*',
    '**Here lies Ash. “Knew the odds, and rolled.”**',
    '**Nobody is left to go on. The end.**\n',
  ]);
});

it('keeps what players wrote as text', () => {
  const tale = new TestStory({ hero: { name: '*Ash*' } });
  tale.play({ type: 'journal.write', text: '# [a](b) <img>\n- item' });
  tale.play({ type: 'goal.replace', reached: false, goal: 'one\n\n# two' });

  expect(markdown(tale)).toContain('*Enter \\*Ash\\**');
  expect(markdown(tale)).toContain('\\# \\[a\\](b) \\<img\\>  \n\\- item');
  expect(markdown(tale)).toContain('*The goal: “one \\# two”*');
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
