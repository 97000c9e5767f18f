import { describe, expect, it, vi } from 'vitest';
import { checkEvent } from '../record/index.ts';
import { TestTable } from '../testing/index.ts';
import { READY_MADE } from './aym/cast/ready-made.ts';
import { aym } from './aym/game.ts';
import { ld50 } from './ld50/game.ts';
import { TestStory } from './ld50/testing.ts';
import { overlord } from './overlord/game.ts';
import { morrowmoth } from './overlord/roster/ready-made.ts';

const votes = (table) => Object.values(table.view().table.votes);
const aye = (table) => ({ type: 'vote.cast', vote: votes(table)[0].id, ballot: true });
const texts = (entries) => entries.map(({ text }) => text);

describe('a vote that passes while a die waits', () => {
  function agreedMeanwhile(command) {
    const tale = new TestStory();
    const bea = tale.recruit('Bea');
    tale.set({ inspired: true });
    tale.send(bea, command);
    tale.roll({ die: 2 });
    const [verdict] = tale.send(tale.host, aye(tale));
    return { tale, bea, verdict };
  }

  it('is carried out once the die is answered, after a restart too', () => {
    const { tale, bea, verdict } = agreedMeanwhile({ type: 'day.begin' });
    expect(verdict.text).toMatch(/says yes, as soon as play can go on. Ash must first keep/);
    expect([tale.story.day, votes(tale)[0].carried]).toEqual([1, true]);
    expect(tale.clocks().filter(({ vote }) => vote)).toEqual([]);
    expect(tale.refusal(bea, { ...aye(tale), ballot: false }).reason).toBe('vote_decided');

    tale.reload();
    tale.move('attempt.answer', { reroll: false });
    expect([tale.story.day, votes(tale)]).toEqual([2, []]);
  });

  it('stores only events that an import takes', () => {
    const { tale } = agreedMeanwhile({ type: 'day.begin' });
    const events = JSON.parse(JSON.stringify(tale.rows.flatMap((row) => row.events)));
    expect(events.flatMap((event) => checkEvent(ld50, event) ?? [])).toEqual([]);
  });

  it('is carried out when the die lapses', () => {
    const { tale } = agreedMeanwhile({ type: 'day.begin' });
    tale.lapse();
    expect(tale.story.day).toBe(2);
  });

  it('loses words that are taken out while it waits', () => {
    const { tale } = agreedMeanwhile({
      type: 'goal.replace',
      goal: 'Something vile',
      reached: false,
    });
    const asked = tale.feed().find(({ text }) => text.includes('calls a vote'));
    tale.play({ type: 'entry.remove', entry: asked.id });
    tale.move('attempt.answer', { reroll: false });

    expect(JSON.stringify([tale.feed(), tale.view()])).not.toContain('vile');
  });
});

it('takes prose out of a vote’s detail', () => {
  const tale = new TestStory();
  const [asked] = tale.send(tale.recruit('Bea'), {
    type: 'story.end',
    reached: true,
    text: 'Vile',
  });
  expect(asked.detail).toEqual(['Last words: “Vile”']);

  tale.play({ type: 'entry.remove', entry: asked.id });
  expect(votes(tale)[0].detail).toEqual(['Last words: “[…]”']);
  expect(JSON.stringify(tale.feed())).not.toContain('Vile');
});

describe('in Overlord', () => {
  function party(setup) {
    const table = new TestTable(overlord, setup);
    table.send(table.host, { type: 'table.agree', physicalDice: true });
    const [ann, bob] = ['Ann', 'Bob'].map((name) => {
      const seat = table.join(name);
      table.send(seat, { type: 'combatant.join', sheet: { ...morrowmoth, name } });
      return seat;
    });
    const entrants = ['c1', 'c2'].map((character) => ({ character, stat: 'evasion' }));
    return { table, ann, bob, challenge: { type: 'challenge.roll', entrants } };
  }

  it.each([true, false])('the table rolls the dice of what others asked (GM: %s)', (gm) => {
    const { table, ann, challenge } = party({ gm });
    table.send(ann, { ...challenge, faces: [] });

    const { rolls } = table.send(table.host, { ...aye(table), faces: [] }).at(-1);
    expect(rolls.map(({ by, typed }) => [by, typed])).toEqual([
      ['c1', undefined],
      ['c2', undefined],
    ]);
  });

  it.each([true, false])('a ruling waits for an open prompt (GM: %s)', (gm) => {
    const { table, ann, bob, challenge } = party({ gm });
    table.send(bob, { type: 'rest.take' });
    table.send(ann, { ...challenge, entrants: challenge.entrants.slice(0, 1) });
    table.send(ann, { type: 'result.hold', character: 'c1', result: table.state.last.id });

    table.send(table.host, aye(table));
    expect(votes(table)[0].carried).toBe(true);

    const told = table.send(ann, { type: 'prompt.pass', prompt: table.state.prompts[0].id });
    expect(texts(told)[0]).toBe('“Let the party rest, for Mana?” The wait is over.');
    expect(table.rows.at(-1).events.map(({ type }) => type)).toContain('rest.taken');
  });

  it('a player’s arrival leaves the redo in place', () => {
    const { table, ann, challenge } = party({ gm: false });
    table.online.clear();
    const [roll] = table.send(ann, challenge);
    table.send(ann, { type: 'rewind.to', entry: roll.id });
    table.send(ann, { type: 'combatant.join', sheet: morrowmoth });

    table.send(ann, { type: 'rewind.redo' });
    expect(table.feed().filter(({ voided }) => voided)).toEqual([]);
    expect(Object.keys(table.state.characters)).toEqual(['c1', 'c2', 'c3']);
  });
});

it('drops a vote on an AYM check once another has been rolled in its place', () => {
  const table = new TestTable(aym, { gm: false, houseRules: { mode: 'campaign' } });
  const ann = table.join('Ann');
  table.send(ann, { type: 'combatant.join', sheet: READY_MADE[0].sheet });
  table.send(ann, { type: 'check.stat', by: 'c1', stat: 'speed' });
  table.send(ann, { type: 'check.judge', character: 'c1', passed: true });
  expect(votes(table)[0].detail).toEqual([`Speed: ${table.state.characters.c1.check.total}`]);

  const told = table.send(ann, { type: 'check.stat', by: 'c1', stat: 'magAtk' });
  expect(told.at(-1).text).toMatch(/Dropped: that has changed since it was asked/);
});

it.each([
  [overlord, morrowmoth],
  [aym, READY_MADE[0].sheet],
])('a trial of $name offers to be kept once a character is built', (game, sheet) => {
  const table = new TestTable(game, { opening: 'trial' });
  table.send(table.host, table.actions(table.host)[0]?.command ?? { type: 'table.pause' });
  expect(table.view().table.worthKeeping).toBeUndefined();

  table.send(table.host, { type: 'combatant.join', sheet });
  expect(table.view().table.worthKeeping).toBe(true);

  table.send(table.host, { type: 'table.keep' });
  expect(table.view().table).toMatchObject({ trial: false });
  expect(table.view().table.worthKeeping).toBeUndefined();
});

it('works a vote’s detail out again only when a character whom it names has changed', () => {
  const ruling = vi.fn(aym.ruling);
  const table = new TestTable({ ...aym, ruling }, { gm: false });
  const ann = table.join('Ann');
  for (const { sheet } of READY_MADE.slice(0, 2))
    table.send(ann, { type: 'combatant.join', sheet });
  table.send(table.host, { type: 'sheet.edit', character: 'c1', sheet: READY_MADE[2].sheet });

  ruling.mockClear();
  table.send(null, { type: 'health.damage', characters: ['c2'], amount: 1 });
  expect(ruling).toHaveBeenCalledTimes(0);
  table.send(null, { type: 'health.damage', characters: ['c1'], amount: 1 });
  expect(ruling).toHaveBeenCalledTimes(1);
  expect(votes(table)).toHaveLength(1);
});

it('names every foe in a vote, and says so when their sheets are too long to show', () => {
  const table = new TestTable(aym, { gm: false });
  table.join('Ann');
  const inventory = Array.from({ length: 50 }, (_, at) => ({
    name: `Item ${at}`,
    note: 'x'.repeat(200),
  }));
  const foes = Array.from({ length: 40 }, (_, at) => ({
    sheet: { name: `Foe ${at}`, role: 'caster', inventory },
  }));
  table.send(table.host, { type: 'foes.add', foes });

  const [{ detail }] = votes(table);
  expect(detail.filter((line) => line.startsWith('1 × Foe'))).toHaveLength(40);
  expect(detail).toContainEqual(expect.stringMatching(/too long to show/));
  expect(detail.join().length).toBeLessThan(70_000);
});
