import { expect, it } from 'vitest';
import { LD50_LIMITS } from '../limits.ts';
import type { AspectSheet } from '../schemas/index.ts';
import { FIREBALL, TestStory } from '../testing.ts';

const withAspects = (aspects: AspectSheet[], ctd = 0) => new TestStory({ ctd, hero: { aspects } });
const assault = { action: 'Assault', approach: 'Bravely', dc: 10 };

it('stacks flat aspects, each once however often it is ticked', () => {
  const tale = withAspects([
    { name: 'Tall', modifier: 2 },
    { name: 'Armed', modifier: 3 },
    { name: 'Lame', modifier: -2 },
    { name: 'Unticked', modifier: 9 },
  ]);
  tale.roll({ die: 10, aspects: ['Tall', 'Armed', 'Lame', 'Tall'] });
  expect(tale.story.outcome?.result.total).toBe(13);
});

it('counts one scaling aspect, at half the DC rounded down, and spends only that one', () => {
  const tale = withAspects([FIREBALL, { name: 'Frost', modifier: 'scaling', usesPerDay: 1 }]);
  tale.roll({ dc: 19, die: 10, aspects: ['Fireball', 'Frost'] });
  expect(tale.story.outcome?.result.total).toBe(19);
  expect(tale.hero('Ash').aspects[1]?.usedToday).toBe(0);
});

it('runs out of daily uses, which a new day restores', () => {
  const tale = withAspects([{ ...FIREBALL, usesPerDay: 1 }]);
  tale.roll({ die: 3, aspects: ['Fireball'] });
  expect(
    tale.whyNot('attempt.roll', { ...assault, aspects: [tale.aspect('Fireball')] }).reason,
  ).toBe('aspect_used_up');

  tale.play({ type: 'day.begin' });
  tale.roll({ die: 5, aspects: ['Fireball'] });
  expect(tale.story).toMatchObject({ day: 2, overcome: 1 });
});

it('spends one daily use on a roll and its reroll', () => {
  const tale = withAspects([{ ...FIREBALL, usesPerDay: 3 }]);
  tale.set({ inspired: true });
  tale.roll({ die: 1, aspects: ['Fireball'] });
  tale.move('attempt.answer', { reroll: true }, [9]);
  expect(tale.hero('Ash').aspects[0]?.usedToday).toBe(1);
});

it('stops CTD from falling, ticked or not, until the aspect is treated', () => {
  const tale = withAspects([{ name: 'Poisoned', modifier: -1, holdsCtd: true }], 6);
  tale.roll({ die: 14 });
  expect(tale.ctd).toBe(6);

  tale.play({ type: 'aspect.treat', character: tale.lead.id, aspect: tale.aspect('Poisoned') });
  tale.roll({ die: 14 });
  expect(tale.ctd).toBe(2);
  expect(tale.lead.aspects).toMatchObject([{ name: 'Poisoned', modifier: -1 }]);
});

it('adds 1 for bleeding after CTD has moved, on every attempt, until it is treated', () => {
  const tale = withAspects([{ name: 'Gash', modifier: 0, bleeds: true }], 2);
  tale.roll({ die: 20 });
  expect(tale.ctd).toBe(1);
  tale.roll({ die: 8 });
  expect(tale.ctd).toBe(4);

  tale.play({ type: 'aspect.treat', character: tale.lead.id, aspect: tale.aspect('Gash') });
  tale.roll({ die: 10 });
  expect(tale.ctd).toBe(4);
});

it('writes a complication down in one move, as a weakness of −2, and only once', () => {
  const tale = new TestStory();
  tale.roll({ die: 11 });
  tale.move('outcome.note');
  expect(tale.lead.aspects).toMatchObject([{ name: 'Complication from scene 1', modifier: -2 }]);
  expect(tale.whyNot('outcome.note').reason).toBe('nothing_to_note');
});

it('writes a boon down under the player’s own name for it', () => {
  const tale = new TestStory();
  tale.roll({ die: 9 });
  tale.move('outcome.note', { name: 'The troll is winded' });
  expect(tale.lead.aspects).toMatchObject([{ name: 'The troll is winded', modifier: 2 }]);
});

it('offers no aspect after an even total', () => {
  const tale = new TestStory();
  tale.roll({ die: 12 });
  expect(tale.whyNot('outcome.note').reason).toBe('nothing_to_note');
});

it('rewrites an aspect without giving back its uses, and erases it', () => {
  const tale = withAspects([{ ...FIREBALL, usesPerDay: 1 }]);
  const [character, id] = [tale.lead.id, tale.aspect('Fireball')];
  tale.roll({ die: 15, aspects: ['Fireball'] });

  const aspect = { name: 'Ember', modifier: 1, usesPerDay: 2 };
  tale.play({ type: 'aspect.write', character, aspect, replaces: id });
  expect(tale.lead.aspects).toEqual([{ ...aspect, id, usedToday: 1 }]);
  tale.play({ type: 'aspect.erase', character, aspect: id });
  expect(tale.lead.aspects).toEqual([]);
});

it('refuses an aspect past the limit, and says what to do', () => {
  const tale = withAspects(Array.from({ length: LD50_LIMITS.aspects }, () => FIREBALL));
  const command = { type: 'aspect.write', character: tale.lead.id, aspect: FIREBALL };
  expect(tale.refusal(tale.host, command).reason).toBe('too_many_aspects');
});

it('lets only a hero’s own player change their sheet', () => {
  const tale = new TestStory();
  const edit = { type: 'hero.edit', character: tale.lead.id, name: 'Elm', description: 'a tree' };
  expect(tale.refusal(tale.recruit('Birch'), edit).reason).toBe('not_your_character');
  tale.play(edit);
  expect(tale.hero('Elm').description).toBe('a tree');
});

it('tells a new portrait from a new description', () => {
  const tale = new TestStory();
  const { id, name, description } = tale.lead;
  const edit = { type: 'hero.edit', character: id, name, description, portrait: 'face' };
  const told = (command) => tale.send(tale.host, command)[0].text;

  expect(told(edit)).toBe('Ash’s portrait is changed');
  expect(told({ ...edit, description: 'a tree' })).toMatch(/described anew/);
});

it('says in the feed what each edit of a hero changed', () => {
  const tale = new TestStory({ hero: { description: 'a miller', aspects: [FIREBALL] } });
  const character = tale.lead.id;
  const edit = (name, description, portrait) =>
    tale.play({ type: 'hero.edit', character, name, description, portrait })[0].text;

  expect(edit('Elm', 'a miller')).toBe('Ash is now called Elm');
  expect(edit('Oak', 'a tree', 'face')).toBe(
    'Elm is now called Oak and has a new portrait and is described anew: “a tree”',
  );
  expect(edit('Oak', '', 'face')).toBe('Oak has no description now');

  const aspect = { name: 'Fireball', modifier: 90 };
  const replaces = tale.aspect('Fireball');
  expect(tale.play({ type: 'aspect.write', character, aspect, replaces })[0].text).toBe(
    'Oak’s aspect Fireball (+½ DC) becomes Fireball (+90)',
  );
});

it('shows the training that a newcomer brings to the party', () => {
  const hero = { name: 'Birch', training: [{ action: 'Sneak', approach: 'Agilely', level: 40 }] };
  const [entrance] = new TestStory().play({ type: 'hero.join', hero });
  expect(entrance.detail).toEqual(['Trained: Agilely Sneak +40']);
});

it('numbers a hero who is renamed as another is called', () => {
  const tale = new TestStory();
  const seat = tale.recruit('Bo');
  const { id: character, description } = tale.hero('Bo');
  tale.send(seat, { type: 'hero.edit', character, name: 'ash', description });
  expect(tale.state.characters[character].name).toBe('ash 2');
});
