import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { raceDay } from '../testing/race-day.ts';

function journal(setup) {
  const day = raceDay(setup);
  const { table } = day;
  const pagesOf = (seat) => Object.values(table.view(seat).table.pages);

  return {
    ...day,
    pagesOf,
    titlesOf: (seat) => pagesOf(seat).map(({ title }) => title),
    reasonOf: (seat, command) => table.refusal(seat, command).reason,
    put(seat, page) {
      table.send(seat, { type: 'page.put', ...page });
      return pagesOf(seat).at(-1).id;
    },
  };
}

describe('a page', () => {
  it('is read by all if shared, and by its writer and the GM if secret', () => {
    const { host, mara, theo, put, titlesOf } = journal();
    put(mara, { title: 'Clues', text: 'Paw prints' });
    put(mara, { title: 'Mine', text: 'I took it', secret: true });
    put(host, { title: 'Plot', text: 'The fox', secret: true });

    expect([host, mara, theo, undefined].map(titlesOf)).toEqual([
      ['Clues', 'Mine', 'Plot'],
      ['Clues', 'Mine'],
      ['Clues'],
      ['Clues'],
    ]);
  });

  it('is its writer’s alone if it is secret and there is no GM', () => {
    const { host, mara, put, titlesOf } = journal({ gm: false });
    put(mara, { title: 'Mine', secret: true });
    put(host, { title: 'The host’s', secret: true });

    expect([host, mara].map(titlesOf)).toEqual([['The host’s'], ['Mine']]);
  });

  it('merges two writers’ changes, and refuses a clash', () => {
    const { host, mara, theo, put, pagesOf, reasonOf } = journal();
    const base = { title: 'Debts', text: 'We owe 10.\nThe inn is safe.' };
    const id = put(host, base);
    put(mara, { id, base, text: 'We owe 12.\nThe inn is safe.' });
    put(theo, { id, base, title: 'Money', text: 'We owe 10.\nThe inn is burnt.' });

    expect(pagesOf()).toMatchObject([{ title: 'Money', text: 'We owe 12.\nThe inn is burnt.' }]);
    const clash = { type: 'page.put', id, base, text: 'We owe 5.\nThe inn is safe.' };
    expect(reasonOf(theo, clash)).toBe('edit_conflict');
  });

  it('leaves its writer a secret copy, if somebody else cuts most of it', () => {
    const { mara, theo, put, pagesOf, titlesOf } = journal();
    const text = 'We owe the inn 10 coins. '.repeat(10).trim();
    const id = put(mara, { title: 'Debts', text });
    put(theo, { id, text: text.slice(0, -50) });
    put(mara, { id, text: '' });
    put(mara, { id, text });
    expect(titlesOf(mara)).toEqual(['Debts']);

    put(theo, { id, text: 'Oops' });
    expect(pagesOf(mara)).toMatchObject([
      { text: 'Oops' },
      { title: 'Before a cut: Debts', text, secret: true },
    ]);
    expect(titlesOf(theo)).toEqual(['Debts']);
  });

  it.each([
    ['a letter at a time', (text) => text.slice(0, -1)],
    ['by writing over it', (text) => text.replace(/clue\d+/, 'nonsense!')],
  ])('leaves that copy, if it is wiped %s', (_, cut) => {
    const { mara, theo, put, pagesOf } = journal();
    const whole = Array.from({ length: 20 }, (_, place) => `clue${place}`).join('\n');
    const id = put(mara, { title: 'Clues', text: whole });
    for (let text = whole; text.includes('clue'); text = cut(text))
      put(theo, { id, text: cut(text) });

    expect(pagesOf(mara)[1]).toMatchObject({ text: whole, secret: true });
  });

  it('has in that copy what was written between the cuts, even if its writer has no room', () => {
    const { mara, theo, put, pagesOf } = journal();
    const [first, second] = ['We owe the inn ten coins.', 'The miller lied about the cellar door.'];
    const id = put(mara, { title: 'Debts', text: `${first} Oops` });
    for (let page = 1; page < LIMITS.pagesPerSeat; page++) put(mara, { title: 'More' });
    for (const text of [first, `${first}\n${second}`, first]) put(theo, { id, text });

    expect(pagesOf(mara).at(-1).text).toBe(`${first} Oops\n${second}`);
  });

  it('keeps nothing of a small cut, once its writer has rewritten or deleted it', () => {
    const { table, mara, theo, put } = journal();
    const [kept, deleted] = ['Kept', 'Deleted'].map((title) =>
      put(mara, { title, text: 'A Xyzzy' }),
    );
    for (const id of [kept, deleted]) put(theo, { id, text: 'A' });
    put(mara, { id: kept, text: 'B' });
    table.send(mara, { type: 'page.remove', id: deleted });

    expect(JSON.stringify(table.sessions.at(-1))).not.toContain('Xyzzy');
  });

  it('adds nothing to the feed, and neither is undone nor spends a redo', () => {
    const { table, host, mara, hare, put, pagesOf } = journal();
    table.send(mara, { type: 'runner.run', by: hare });
    const id = put(mara, { title: 'Clues' });
    table.send(host, { type: 'rewind.undo' });
    const feed = table.feed(host);
    put(mara, { id, text: 'Paw prints' });

    expect(table.feed(host)).toEqual(feed);
    expect(table.view(host).canRedo).toBe(true);
    expect(pagesOf()).toMatchObject([{ text: 'Paw prints' }]);
  });

  it('is shared, hidden and deleted only by its writer or the GM', () => {
    const { table, host, mara, theo, put, titlesOf, reasonOf } = journal();
    const id = put(mara, { title: 'Clues' });
    expect(reasonOf(theo, { type: 'page.put', id, secret: true })).toBe('not_your_page');
    expect(reasonOf(theo, { type: 'page.remove', id })).toBe('not_your_page');

    put(host, { id, secret: true });
    expect([mara, theo].map(titlesOf)).toEqual([['Clues'], []]);
    for (const type of ['page.put', 'page.remove']) {
      expect(table.refusal(theo, { type, id })).toEqual(table.refusal(theo, { type, id: 'none' }));
    }
    expect(table.send(mara, { type: 'page.remove', id })).toEqual([]);
    expect(titlesOf(host)).toEqual([]);
  });

  it('is written only by its player and the GM if it is a backstory', () => {
    const { mara, theo, put, reasonOf } = journal();
    const id = put(mara, { title: 'Hare’s past', kind: 'backstory' });
    expect(reasonOf(theo, { type: 'page.put', id, text: 'Lazy' })).toBe('not_your_page');
  });

  it('takes a muted seat’s words only in secret', () => {
    const { table, host, mara, put, reasonOf } = journal();
    const shared = put(host, { title: 'Clues' });
    table.send(host, { type: 'seat.mute', seat: mara, muted: true });
    const own = put(mara, { title: 'Mine', secret: true });

    for (const fields of [
      { title: 'Hi' },
      { id: shared, text: 'Hi' },
      { id: own, secret: false },
    ]) {
      expect(reasonOf(mara, { type: 'page.put', ...fields })).toBe('muted');
    }
  });

  it('counts against its own writer’s limit alone', () => {
    const { mara, theo, put, reasonOf, titlesOf } = journal();
    for (let n = 0; n < LIMITS.pagesPerSeat; n++) put(mara, { title: 'Mine', secret: true });

    expect(reasonOf(mara, { type: 'page.put', title: 'More' })).toBe('too_many_pages');
    put(theo, { title: 'His' });
    expect(titlesOf(theo)).toEqual(['His']);
  });

  it('goes secret again if the GM’s notes are written the old way', () => {
    const { table, host, put, titlesOf } = journal();
    table.send(host, { type: 'notes.write', text: 'Inn' });
    put(host, { id: 'notes', secret: false });
    table.send(host, { type: 'notes.write', text: 'The fox did it' });

    expect([host, undefined].map(titlesOf)).toEqual([['GM notes'], []]);
  });
});

describe('a drafted handout', () => {
  const letter = { title: 'A letter', text: 'Run', kind: 'handout' };

  it('reaches only those it is given to, once each, and none learns of the others', () => {
    const { table, host, mara, theo, put, titlesOf } = journal();
    const id = put(host, letter);
    expect(titlesOf(mara)).toEqual([]);

    const give = (to) => table.send(host, { type: 'page.give', id, to });
    expect(give([mara])).toMatchObject([
      { text: 'A handout: A letter', body: 'Run', secret: true },
    ]);
    const hers = table.bytes(mara);
    expect(give([mara])).toEqual([]);
    give([mara, theo]);

    expect(table.bytes(mara)).toBe(hers);
    expect([theo, undefined].map(titlesOf)).toEqual([['A letter'], []]);
    expect(table.view(host).table.handouts[id].to).toEqual([mara, theo]);
  });

  it('can be edited by the GM afterwards, while the feed keeps what was given', () => {
    const { table, host, mara, put, pagesOf, reasonOf } = journal();
    const id = put(host, letter);
    table.send(host, { type: 'page.give', id });
    put(host, { id, text: 'Run north' });

    expect(pagesOf(mara)).toMatchObject([{ text: 'Run north' }]);
    expect(table.feed(mara).at(-1).body).toBe('Run');
    expect(reasonOf(mara, { type: 'page.put', id, text: 'Stay' })).toBe('not_your_page');
    expect(reasonOf(host, { type: 'page.put', id, secret: true })).toBe('handout_is_given');
  });

  it('is taken out with its draft, its edits and each copy', () => {
    const { table, host, mara, put, titlesOf } = journal();
    const id = put(host, { ...letter, text: 'Xyzzy' });
    const [entry] = table.send(host, { type: 'page.give', id, to: [mara] });
    table.send(host, { type: 'page.give', id });
    put(host, { id, text: 'Xyzzy again' });
    table.send(host, { type: 'entry.remove', entry: entry.id });

    expect(titlesOf(host)).toEqual([]);
    expect(JSON.stringify(table.rows)).not.toContain('Xyzzy');
  });
});
