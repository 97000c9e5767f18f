import { expect, it } from 'vitest';
import { STANDARD_TABLES } from './tables.ts';
import { OPENING, TestStory } from './testing.ts';

const assault = { action: 'Assault', approach: 'Bravely' };
const sneak = { action: 'Sneak', approach: 'Agilely' };

it('keeps two people’s changes to a hero, and refuses the second to one field', () => {
  const tale = new TestStory();
  const base = { name: 'Ash', description: '' };
  const edit = { type: 'hero.edit', character: tale.lead.id, ...base, base };
  tale.play({ ...edit, description: 'a miller', portrait: 'face' });

  expect(tale.play({ ...edit, name: 'Elm' })[0].text).toBe('Ash is now called Elm');
  expect(tale.lead).toMatchObject({ name: 'Elm', description: 'a miller', portrait: 'face' });
  expect(tale.refusal(tale.host, { ...edit, name: 'Oak' }).reason).toBe('edit_conflict');
});

it('does not reopen a wound that was treated while its form was open', () => {
  const base = { name: 'Gash', modifier: 0, bleeds: true };
  const tale = new TestStory({ hero: { aspects: [base] } });
  const [character, id] = [tale.lead.id, tale.aspect('Gash')];
  tale.play({ type: 'aspect.treat', character, aspect: id });
  tale.play({
    type: 'aspect.write',
    character,
    replaces: id,
    base,
    aspect: { ...base, name: 'Scar' },
  });

  expect(tale.lead.aspects).toEqual([{ id, name: 'Scar', modifier: 0, usedToday: 0 }]);
});

it('carries out both of two votes on the tables', () => {
  const tale = new TestStory();
  const birch = tale.recruit('Birch');
  const base = STANDARD_TABLES;
  for (const change of [{ actions: ['Run'] }, { approaches: ['Slowly'] }]) {
    tale.send(birch, { type: 'tables.edit', base, tables: { ...base, ...change } });
  }
  for (const vote of Object.keys(tale.view().table.votes)) {
    tale.play({ type: 'vote.cast', vote, ballot: true });
  }
  expect(tale.state.tables).toEqual({ ...base, actions: ['Run'], approaches: ['Slowly'] });
});

it('keeps a lesson that was learned while training was being set by hand', () => {
  const tale = new TestStory();
  tale.roll({ die: 9 });
  tale.move('training.raise');
  tale.play({ type: 'party.adjust', training: [{ ...sneak, level: 3 }], base: { training: [] } });

  expect(tale.story.training).toEqual([
    { ...assault, level: 1 },
    { ...sneak, level: 3 },
  ]);
});

it('sets no value by hand that play has moved since, whatever else has moved', () => {
  const tale = new TestStory();
  const base = { ctd: 0, xp: 0 };
  tale.roll({ die: 4 });

  const ctd = { character: tale.lead.id, value: 2 };
  expect(tale.refusal(tale.host, { type: 'party.adjust', ctd, base }).reason).toBe('edit_conflict');
  tale.play({ type: 'party.adjust', xp: 5, base });
  expect([tale.ctd, tale.story.xp]).toEqual([6, 5]);
});

it.each([{ type: 'goal.replace', goal: 'Sleep' }, { type: 'story.end' }])(
  'does not let $type count a goal as achieved that was never seen',
  (command) => {
    const tale = new TestStory();
    const achieved = { reached: true, base: { goal: OPENING.goal } };
    tale.play({ type: 'goal.replace', goal: 'Get home', ...achieved });
    expect(tale.refusal(tale.host, { ...command, ...achieved }).reason).toBe('edit_conflict');
  },
);
