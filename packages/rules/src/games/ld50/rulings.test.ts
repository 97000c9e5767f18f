import { describe, expect, it } from 'vitest';
import { STANDARD_TABLES } from './tables.ts';
import { TALES } from './tales.ts';
import { FIREBALL, TestStory } from './testing.ts';

const votes = (tale) => Object.values(tale.view().table.votes);

function party(setup) {
  const tale = new TestStory(setup);
  const birch = tale.recruit('Birch');
  const detailOf = (command) => tale.send(birch, command)[0].detail;
  return { tale, birch, detailOf };
}

describe('a vote shows', () => {
  it('each table that it would change, as the feed does afterwards', () => {
    const { tale, detailOf } = party();
    const tables = {
      ...STANDARD_TABLES,
      approaches: ['Slowly'],
      resistances: STANDARD_TABLES.resistances.with(3, { name: 'Overwhelming', dc: 2 }),
    };
    const changes = [
      'Approaches added: Slowly',
      'Approaches removed: Bravely, Agilely, Cleverly, Patiently, Magically, Forcefully',
      'Resistances added: Overwhelming 2',
      'Resistances removed: Overwhelming 19',
      'Resistances in full: Weak 5, Moderate 10, Strong 15, Overwhelming 2',
    ];
    expect(detailOf({ type: 'tables.edit', tables })).toEqual(changes);

    const carried = tale.play({ type: 'vote.cast', vote: votes(tale)[0].id, ballot: true });
    expect(carried.at(-1).detail).toEqual(changes);
  });

  it('the training that new tables would put out of use', () => {
    const training = [{ action: 'Sneak', approach: 'Agilely', level: 2 }];
    const edit = { type: 'tables.edit', tables: { ...STANDARD_TABLES, actions: ['Creep'] } };
    expect(party({ hero: { training } }).detailOf(edit)).toContain(
      'Training out of use: Agilely Sneak +2',
    );
  });

  it('the last words, which can be taken out of it', () => {
    const { tale, birch } = party();
    const [called] = tale.send(birch, { type: 'story.end', reached: true, text: 'So.\nIt ends.' });
    expect(votes(tale)[0].detail).toEqual(['Last words: “So.\nIt ends.”']);

    tale.play({ type: 'entry.remove', entry: called.id });
    expect(JSON.stringify([tale.feed(), tale.view()])).not.toContain('It ends');
  });

  it('what becomes of the present goal', () => {
    const replace = { type: 'goal.replace', goal: 'Get home', reached: false };
    expect(party().detailOf(replace)).toEqual(['The present goal is given up']);
  });

  it('whose CTD is set, and each value as it was', () => {
    const training = [{ action: 'Sneak', approach: 'Agilely', level: 2 }];
    const { tale, detailOf } = party({
      houseRules: { separateCtd: true },
      ctd: 4,
      hero: { training },
    });
    const ctd = { character: tale.hero('Ash').id, value: 20 };
    expect(detailOf({ type: 'party.adjust', ctd, xp: 5, training: [] })).toEqual([
      'Ash’s CTD: 4 → 20',
      'XP: 0 → 5',
      'Agilely Sneak: +2 → +0',
    ]);
  });

  it('that a waiting roll would kill', () => {
    const { tale, detailOf } = party({ ctd: 7 });
    tale.set({ inspired: true });
    tale.roll({ die: 5 });
    const settle = { type: 'attempt.settle', attempt: tale.story.pending.id, reroll: false };
    expect(detailOf(settle)).toEqual([
      'Ash rolled 5, for a total of 5 against DC 10',
      'If it stands: Death',
    ]);
  });

  it('the uses that a new day gives back', () => {
    const { tale, detailOf } = party({ hero: { aspects: [{ ...FIREBALL, usesPerDay: 1 }] } });
    tale.roll({ die: 15, aspects: ['Fireball'] });
    expect(detailOf({ type: 'day.begin' })).toEqual(['Ash gets back 1 use of Fireball']);
  });
});

describe('after a party’s death', () => {
  function bereaved() {
    const { tale } = party({ ctd: 20 });
    tale.roll({ die: 1 });
    return tale;
  }

  it('the tables still take a vote', () => {
    const tale = bereaved();
    tale.play({ type: 'tables.edit', tables: { ...STANDARD_TABLES, actions: ['Win'] } });
    expect([tale.state.tables, votes(tale).length]).toEqual([STANDARD_TABLES, 1]);
  });

  it('whoever starts the next hero has no more say than those who are still choosing', () => {
    const tale = bereaved();
    tale.play({ type: 'story.begin', ...TALES[1] });
    tale.play({ type: 'party.adjust', xp: 99 });
    tale.play({ type: 'story.end', reached: true });

    expect([tale.story.xp, tale.story.ending, votes(tale).length]).toEqual([0, null, 2]);
    expect(tale.refusal(tale.host, { type: 'story.begin', ...TALES[2] }).reason).toBe(
      'play_under_way',
    );
  });
});

describe('an open vote', () => {
  it.each([
    { type: 'story.end', reached: true, text: 'The troll left.' },
    { type: 'goal.replace', reached: true, goal: 'Bury the troll' },
    { type: 'inspiration.gain' },
    { type: 'day.begin' },
    { type: 'party.adjust', xp: 9 },
  ])('on $type ends with its story, and is not done to the next', (command) => {
    const { tale, birch } = party({ ctd: 20 });
    tale.send(birch, command);
    expect(tale.roll({ die: 1 }).at(-1).text).toContain('Dropped: that story is over.');
    expect(votes(tale)).toEqual([]);
  });

  it('on the tables outlasts the story', () => {
    const { tale, birch } = party({ ctd: 20 });
    tale.send(birch, { type: 'tables.edit', tables: { ...STANDARD_TABLES, actions: ['Win'] } });
    tale.roll({ die: 1 });
    expect(votes(tale)).toHaveLength(1);
  });

  it('on a resistance outlasts a failure, and ends with its obstacle', () => {
    const { tale, birch } = party();
    tale.face();
    tale.send(birch, { type: 'obstacle.fix', dc: 19 });
    tale.roll({ die: 9, then: [1] });
    expect(votes(tale)).toHaveLength(1);
    expect(tale.roll({ die: 20 }).at(-1).text).toContain('Dropped: that obstacle is gone.');
  });

  it('ends with a tale that the GM swaps', () => {
    const { tale, birch } = party({ gm: true });
    tale.send(birch, { type: 'inspiration.gain' });
    expect(votes(tale)).toHaveLength(1);
    tale.play({ type: 'story.begin', ...TALES[1] });
    expect(votes(tale)).toEqual([]);
  });
});

it('asks nobody who sits at the table alone', () => {
  const tale = new TestStory();
  expect(tale.play({ type: 'day.begin' })).toMatchObject([{ kind: 'move' }]);
  expect(tale.story.day).toBe(2);
});

it('calls no vote on values by hand that name no value', () => {
  const { tale, birch } = party();
  expect(tale.refusal(birch, { type: 'party.adjust' }).reason).toBe('nothing_named');
});
