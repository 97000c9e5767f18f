import { describe, expect, it } from 'vitest';
import { aym } from '../games/aym/index.ts';
import { checkEvent } from '../record/index.ts';
import { TestTable } from '../testing/index.ts';

function addFoe(table, sheet, count = 1) {
  const foes = [{ sheet: { name: 'Oaf', role: 'caster', ...sheet }, count }];
  return table.send(table.host, { type: 'foes.add', foes })[0].id;
}

function takeOut(table, entry, words) {
  table.send(table.host, { type: 'entry.remove', entry, words });
}

const range = (from, to) => Array.from({ length: to - from }, (_, place) => from + place);
const items = (...names) => names.map((name) => ({ name }));

/** An import refuses a log that has any. */
function faultsInLog({ rows }) {
  return rows.flatMap(({ events }) => events.flatMap((event) => checkEvent(aym, event) ?? []));
}

describe('taking a name out', () => {
  it('takes its numbered copies too, even those that have left the game', () => {
    const table = new TestTable(aym);
    const entry = addFoe(table, { name: 'Xyzzy' });
    addFoe(table, { name: 'Xyzzy' }, 2);
    table.send(table.host, { type: 'rewind.undo' });
    takeOut(table, entry);

    expect(JSON.stringify(table.rows)).not.toContain('Xyzzy');
    table.send(table.host, { type: 'rewind.redo' });
    const [first, ...copies] = Object.values(table.state.characters).map(({ name }) => name);
    expect(copies).toEqual([`${first} 2`, `${first} 3`]);
  });

  it('does not take those that stand in for other names for copies of “Unnamed”', () => {
    const table = new TestTable(aym);
    takeOut(table, addFoe(table, { name: 'Xyzzy' }));
    const [{ id, name }] = Object.values(table.state.characters);
    table.attempt(table.host, { type: 'entry.remove', entry: addFoe(table, { name: 'Unnamed' }) });

    expect(table.state.characters[id].name).toBe(name);
  });

  it.each(['yes', 'says', 'The'])('leaves a vote’s verdict alone, if the name is “%s”', (name) => {
    const table = new TestTable(aym, { houseRules: { mode: 'chat' } });
    const mara = table.join('Mara');
    const entry = addFoe(table, { name });
    addFoe(table, {}, 3);
    table.send(mara, { type: 'tournament.open', format: 'knockout' });
    const [vote] = Object.keys(table.view(table.host).table.votes);
    table.send(table.host, { type: 'vote.cast', vote, ballot: true });
    takeOut(table, entry);

    expect(Object.values(table.state.characters)[0].name).toMatch(/^Unnamed/);
    expect(table.feed().map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/” The GM says yes\.$/),
    );
  });

  it.each(['Deal', 'damage', 'to'])('leaves a vote’s own words alone, if it is “%s”', (name) => {
    const table = new TestTable(aym, { gm: false });
    const entry = addFoe(table, { name });
    const characters = Object.keys(table.state.characters);
    const mara = table.join('Mara');
    table.send(mara, { type: 'health.damage', characters, amount: 3 });
    takeOut(table, entry);

    const [{ id, question }] = Object.values(table.view().table.votes);
    expect(question).toMatch(/^Deal 3 damage to Unnamed \d+\?$/);
    const told = table.send(table.host, { type: 'vote.cast', vote: id, ballot: false });
    expect(told).toMatchObject([{ text: `“${question}” The table says no.` }]);
    expect(faultsInLog(table)).toEqual([]);
  });

  it('leaves the labels of rolls alone', () => {
    const table = new TestTable(aym);
    const entry = addFoe(table, { name: 'd20' });
    table.send(table.host, { type: 'dice.roll', notation: 'd20' });
    takeOut(table, entry);

    expect(Object.values(table.state.characters)[0].name).toMatch(/^Unnamed/);
    expect(table.feed().flatMap(({ rolls = [] }) => rolls)).toMatchObject([{ label: 'd20' }]);
  });

  it('never gives the same one twice, though the first is no longer in the game', () => {
    for (const seed of range(1, 15)) {
      const table = new TestTable(aym, { seed });
      const inventory = items(...range(0, 50).map((number) => `Thing${number}`));
      const entry = addFoe(table, { inventory });
      table.send(table.host, { type: 'rewind.undo' });

      for (const place of range(0, 130).filter((place) => place % 10 === 0)) {
        table.attempt(table.host, { type: 'entry.remove', entry, words: range(place, place + 10) });
      }
      expect(JSON.stringify(table.rows)).not.toContain('Thing');
      expect(faultsInLog(table)).toEqual([]);
    }
  });
});

it('keeps things apart whose names are the same as notes that are taken out', () => {
  const table = new TestTable(aym);
  const entry = addFoe(table, { profile: { hair: 'Xyzzy', eyes: 'Plugh' } });
  addFoe(table, { name: 'Lout', inventory: items('Xyzzy', 'Plugh') });
  takeOut(table, entry, range(0, 30));

  expect(JSON.stringify(table.rows)).not.toMatch(/Xyzzy|Plugh/);
  expect(Object.values(table.state.characters)[0].sheet.profile.hair).toBe('[…]');
  expect(faultsInLog(table)).toEqual([]);
});

it('folds to a table that has a handout until the row that takes it out', () => {
  const table = new TestTable(aym);
  const [handout] = table.send(table.host, { type: 'handout.give', title: 'A map' });
  takeOut(table, table.send(table.host, { type: 'chat.say', text: 'Oops' })[0].id);
  takeOut(table, handout.id);

  const counts = table.sessions.map(({ table }) => Object.keys(table.pages).length);
  expect(counts.slice(-2)).toEqual([1, 0]);
});

describe('taking out a hidden foe’s name', () => {
  const foe = (name, hidden) => ({ sheet: { name, role: 'caster' }, hidden });

  it('tells nobody else, though it joined in one command with a foe in the open', () => {
    const [seen, blind] = [true, false].map((hasSecret) => {
      const table = new TestTable(aym);
      const mara = table.join('Mara');
      const foes = [foe('Oaf', false), ...(hasSecret ? [foe('Xyzzy', true)] : [])];
      const [, hidden] = table.send(table.host, { type: 'foes.add', foes });
      if (hasSecret) takeOut(table, hidden.id);
      return table.bytes(mara);
    });
    expect(seen).toBe(blind);
  });

  it('tells everybody if that renames a copy in the open', () => {
    const table = new TestTable(aym);
    const [{ id }] = table.send(table.host, { type: 'foes.add', foes: [foe('Xyzzy', true)] });
    addFoe(table, { name: 'Xyzzy 2' });
    takeOut(table, id);

    expect(table.feed().at(-1)).toMatchObject({ revises: true });
  });
});

it('takes a handout’s text out with its title, since no entry is left to name it by', () => {
  const table = new TestTable(aym);
  const [{ id }] = table.send(table.host, { type: 'handout.give', title: 'Map', text: 'Xyzzy' });
  takeOut(table, id, [0]);

  expect(JSON.stringify(table.rows)).not.toContain('Xyzzy');
});

it('leaves what the table calls itself and its GM', () => {
  const table = new TestTable(aym);
  const mara = table.join('Mara');
  const [whisper] = table.send(mara, { type: 'chat.whisper', text: 'Psst' });
  const [locking] = table.send(null, { type: 'table.arrange', locked: true });

  takeOut(table, whisper.id, range(1, 5));
  expect(table.feed(mara).find(({ id }) => id === whisper.id).speaker).toMatch(/\d to the GM$/);
  expect(table.refusal(table.host, { type: 'entry.remove', entry: locking.id }).reason).toBe(
    'nothing_to_take_out',
  );
});
