import { describe, expect, it } from 'vitest';
import { plain } from '../../game/index.ts';
import { ReplayBuilder } from '../../record/replay.ts';
import { exportOf, imported } from '../../record/testing.ts';
import { entriesOf } from '../../session/index.ts';
import { TestTable } from '../../testing/index.ts';
import { bookOf } from './book.ts';
import { ld50 } from './game.ts';
import { TALES } from './tales.ts';
import { OPENING, TestStory } from './testing.ts';
import { BLEEDING, UNNAMED_DUNGEON } from './wording.ts';

const REGRET = 'REGRET';
const UNDO = { type: 'rewind.undo' };
const assault = { action: 'Assault', approach: 'Bravely', dc: 10 };

function die(tale) {
  tale.set({ ctd: { character: tale.lead.id, value: 20 } });
  tale.roll({ die: 1 });
}

/** Each way to write prose, and whatever then makes copies of it. */
const WRITINGS = {
  'the journal': (tale) => tale.play({ type: 'journal.write', text: REGRET }),
  'an intermission'(tale) {
    tale.move('scene.open');
    tale.move('scene.pass', { as: 'intermission', text: REGRET });
  },
  'an obstacle in a dungeon that kills'(tale) {
    tale.move('dungeon.enter', { name: 'The Barrow' });
    tale.move('scene.open');
    tale.move('obstacle.face', { text: REGRET });
    die(tale);
  },
  'an attempt': (tale) => tale.roll({ die: 20, text: REGRET }),
  'a setting': (tale) => tale.play({ type: 'story.begin', ...OPENING, setting: REGRET }),
  'an opening': (tale) => tale.play({ type: 'story.begin', ...OPENING, opening: REGRET }),
  'a goal that is achieved'(tale) {
    tale.play({ type: 'goal.replace', reached: false, goal: REGRET });
    tale.play({ type: 'goal.replace', reached: true, goal: 'Get home' });
  },
  'last words': (tale) => tale.play({ type: 'story.end', reached: true, text: REGRET }),
  'a deed': (tale) => tale.play({ type: 'doom.gain', text: REGRET }),
  'a description': (tale) =>
    tale.play({ type: 'hero.join', hero: { name: 'Birch', description: REGRET } }),
  'a question that is asked again'(tale) {
    tale.set({ inspired: true });
    tale.play({ type: 'oracle.ask', question: REGRET, likelihood: 'Even', stakes: 'neutral' });
    tale.play({ type: 'inspiration.spend', on: 'oracle' });
  },
  'an epitaph'(tale) {
    die(tale);
    tale.play({ type: 'grave.inscribe', grave: tale.state.graveyard[0].id, epitaph: REGRET });
  },
};

function takeOut(tale) {
  const entry = tale.feed().find(({ text }) => text.includes(REGRET));
  tale.play({ type: 'entry.remove', entry: entry.id });
}

/** A replay ends with its story, so one is begun at every row. */
function replaysOf({ rows, sessions, head }) {
  return rows.map((row) => {
    const limits = { frames: 9, bytes: Infinity };
    const builder = new ReplayBuilder(ld50, { now: head.session, audience: 'public', limits });
    builder.add(row, entriesOf(ld50, head.session, row, 'public', []), sessions[row.seq].game);
    return builder.page;
  });
}

function expectNoRegret(tale) {
  const { log } = exportOf(tale);
  const everything = [tale.feed(), tale.view(tale.host), bookOf(tale.feed()), log, replaysOf(tale)];
  expect(JSON.stringify(everything)).not.toContain(REGRET);

  expect(plain(imported(ld50, log).game)).toEqual(tale.state);
}

describe('taking out', () => {
  it.each(Object.keys(WRITINGS))('leaves nothing of %s, whatever is undone', (writing) => {
    const tale = new TestStory();
    WRITINGS[writing](tale);
    tale.play({ type: 'tables.edit', tables: tale.state.tables });
    tale.play(UNDO);

    takeOut(tale);
    expectNoRegret(tale);

    for (const command of [UNDO, { type: 'rewind.redo' }]) {
      tale.play(command);
      tale.reload();
      expectNoRegret(tale);
    }
  });

  it.each(['open', 'refused', 'carried'])('reaches the question of a vote that is %s', (fate) => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    tale.send(birch, { type: 'inspiration.gain', text: REGRET });
    const [vote] = Object.keys(tale.view().table.votes);
    if (fate !== 'open') tale.play({ type: 'vote.cast', vote, ballot: fate === 'carried' });

    takeOut(tale);
    if (fate === 'open') tale.play({ type: 'vote.cast', vote, ballot: true });
    expectNoRegret(tale);
  });

  it('finds the move that follows the verdict of a vote', () => {
    const tale = new TestStory();
    tale.send(tale.recruit('Birch'), { type: 'goal.replace', reached: false, goal: REGRET });
    const [vote] = Object.keys(tale.view().table.votes);
    const [, goal] = tale.play({ type: 'vote.cast', vote, ballot: true });

    tale.play({ type: 'entry.remove', entry: goal.id });
    expectNoRegret(tale);
  });

  it.each([
    [{ type: 'journal.write', text: REGRET }, `“${REGRET}”`],
    [{ type: 'journal.write', text: REGRET.repeat(50) }, 'a passage by Host'],
    [{ type: 'doom.gain', text: REGRET }, `“DOOM rises to 1: “${REGRET}””`],
  ])('leaves nothing in a vote that names the move (%#)', (command, named) => {
    const tale = new TestStory();
    tale.recruit('Birch');
    const [entry] = tale.play(command);
    const rewind = { type: 'rewind.to', entry: entry.id };
    const [called] = tale.play(rewind);
    expect(called.text).toBe(`Host calls a vote: Take back ${named} and every move after it?`);

    takeOut(tale);
    tale.play({ type: 'vote.withdraw', vote: Object.keys(tale.view().table.votes)[0] });
    tale.play(rewind);
    expectNoRegret(tale);
  });

  it('reaches prose that was undone, and leaves the roll that it came with', () => {
    const tale = new TestStory();
    const [words, roll] = tale.roll({ die: 20, text: REGRET });
    tale.play(UNDO);
    takeOut(tale);

    expect(tale.feed()).toContainEqual({ ...roll, voided: true });
    const again = ({ id }) => tale.refusal(tale.host, { type: 'entry.remove', entry: id }).reason;
    expect([words, roll].map(again)).toEqual(['no_such_entry', 'nothing_to_take_out']);
  });

  it('touches no word of the rules that is spelt the same, nor anything written later', () => {
    const tale = new TestStory();
    const before = tale.state;
    const [entry] = tale.play({ type: 'journal.write', text: 'Fire' });
    tale.play({ type: 'entry.remove', entry: entry.id });
    const [later] = tale.play({ type: 'journal.write', text: 'Fire' });

    expect(tale.state).toEqual(before);
    expect(tale.feed().filter(({ text }) => text === 'Fire')).toEqual([later]);
  });

  it('leaves another player’s equal words, wherever they stand', () => {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    const [theirs] = tale.send(birch, { type: 'journal.write', text: REGRET });
    tale.send(birch, { type: 'hero.join', hero: { name: 'Cedar', description: REGRET } });
    const [mine] = tale.play({ type: 'journal.write', text: REGRET });
    tale.play({ type: 'entry.remove', entry: mine.id });

    expect(tale.feed().filter(({ text }) => text === REGRET)).toEqual([theirs]);
    expect(tale.hero('Cedar').description).toBe(REGRET);
  });

  it('reaches a description that an edit of something else sent again', () => {
    const tale = new TestStory();
    WRITINGS['a description'](tale);
    const character = tale.hero('Birch').id;
    const [edit] = tale.play({ type: 'hero.edit', character, name: 'Beech', description: REGRET });
    expect(edit.text).toBe('Birch is now called Beech');

    takeOut(tale);
    expectNoRegret(tale);
  });

  it('reaches the goal that a vote was to replace', () => {
    const tale = new TestStory();
    tale.play({ type: 'goal.replace', reached: false, goal: REGRET });
    const base = { goal: REGRET };
    tale.send(tale.recruit('Birch'), { type: 'goal.replace', reached: true, goal: 'Rest', base });

    takeOut(tale);
    expectNoRegret(tale);
  });
});

it.each(['demo', 'trial'])(
  'takes out just the passage that is named, in a %s’s first row',
  (opening) => {
    const opened = () => new TestTable(ld50, { opening });
    const passages = opened()
      .feed()
      .filter(({ kind, text }) => kind === 'story' || text.includes('“'));
    expect(passages.length).toBeGreaterThan(3);

    for (const { id, text } of passages) {
      const table = opened();
      table.send(table.host, { type: 'entry.remove', entry: id });

      const left = table.feed().map((entry) => entry.text);
      expect(passages.map((entry) => entry.text).filter((was) => !left.includes(was))).toEqual([
        text,
      ]);
    }
  },
);

describe('a muted seat', () => {
  function muted() {
    const tale = new TestStory();
    const birch = tale.recruit('Birch');
    const by = tale.hero('Birch').id;
    tale.send(birch, { type: 'scene.take', by });
    tale.play({ type: 'seat.mute', seat: birch, muted: true });
    return { tale, birch, by };
  }

  it('puts no words of its own before the table, even as a question for a vote', () => {
    const { tale, birch, by } = muted();
    const { tables } = tale.state;

    for (const command of [
      { type: 'journal.write', text: REGRET },
      { type: 'journal.write', text: OPENING.goal },
      { type: 'obstacle.face', by, text: REGRET },
      { type: 'attempt.roll', by, ...assault, circumstances: [{ name: REGRET, value: 1 }] },
      { type: 'inspiration.gain', text: REGRET },
      { type: 'oracle.ask', question: REGRET, likelihood: 'Even', stakes: 'neutral' },
      { type: 'hero.edit', character: by, name: REGRET, description: '' },
      { type: 'hero.join', hero: { name: REGRET } },
      { type: 'aspect.write', character: by, aspect: { name: REGRET, modifier: 1 } },
      { type: 'dungeon.enter', by, name: REGRET },
      { type: 'tables.edit', tables: { ...tables, actions: [REGRET] } },
    ]) {
      expect(tale.refusal(birch, command).message).toMatch(/^You are muted/);
    }
  });

  it('plays on, and can bring a ready-made hero', () => {
    const { tale, birch, by } = muted();
    const circumstances = [{ name: 'Circumstance', value: 2 }];

    tale.send(birch, { type: 'hero.join', hero: TALES[1].hero });
    tale.send(birch, { type: 'oracle.ask', question: '', likelihood: 'Even', stakes: 'harm' });
    tale.send(birch, { type: 'scene.open', by });
    tale.send(birch, { type: 'obstacle.face', by, text: '' });
    tale.send(birch, { type: 'attempt.roll', by, ...assault, circumstances }, { dice: [20] });
    expect(tale.story.overcome).toBe(1);
  });

  it('can use the names that the page fills in', () => {
    const { tale, birch, by } = muted();
    const aspect = { name: BLEEDING, modifier: 0, bleeds: true };

    tale.send(birch, { type: 'aspect.write', character: by, aspect });
    tale.send(birch, { type: 'dungeon.enter', by, name: UNNAMED_DUNGEON });
    expect(tale.story.dungeon.name).toBe(UNNAMED_DUNGEON);
  });
});
