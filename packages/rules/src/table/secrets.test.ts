import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TestTable } from '../testing/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { race } from '../testing/race.ts';

/** What Mara may see. */
const OPEN = [
  ({ mara, hare }) => [mara, { type: 'runner.run', by: hare }],
  ({ mara }) => [mara, { type: 'dice.roll', notation: '3d6' }],
  ({ mara }) => [mara, { type: 'chat.whisper', text: 'My own secret' }],
  ({ theo }) => [theo, { type: 'dice.reveal' }],
  ({ theo }) => [theo, { type: 'runner.enter', name: 'Tortoise' }],
  ({ host }) => [host, { type: 'handout.give', title: 'Poster' }],
  ({ theo }) => [theo, { type: 'page.put', title: 'Clues', text: 'Paw prints' }],
  ({ mara }) => [mara, { type: 'page.put', title: 'Mine', secret: true }],
];

/** What neither Mara nor a spectator may learn of, even that it happened. */
const SECRET = [
  ({ host }) => [[host, { type: 'dice.roll', notation: '2d20', secret: true }]],
  ({ theo }) => [[theo, { type: 'dice.roll', notation: 'd100', secret: true }]],
  ({ host }) => [[host, { type: 'dice.reveal', secret: true }]],
  ({ host }) => [[host, { type: 'notes.write', text: 'The fox did it' }]],
  ({ host, theo }) => [[host, { type: 'chat.whisper', text: 'Trip her', to: theo }]],
  ({ host, theo }) => [[host, { type: 'handout.give', title: 'Short cut', to: [theo] }]],
  ({ host }) => [[host, { type: 'shelf.put', items: [{ item: { name: 'Fox' } }] }]],
  ({ host }) => [[host, { type: 'entry.removePicture', picture: 'unseen' }]],
  ({ theo }) => [[theo, { type: 'page.put', title: 'Plans', text: 'Trip her', secret: true }]],
  ({ host }) => [[host, { type: 'page.put', title: 'A forged map', kind: 'handout' }]],
  ({ host, table }) => {
    const pages = Object.values(table.view(host).table.pages);
    const hidden = pages.filter(({ secret, title }) => secret && title !== 'Mine');
    return hidden.flatMap(({ id }) => [
      [host, { type: 'page.put', id, text: 'Changed' }],
      [host, { type: 'page.remove', id }],
    ]);
  },
  ({ theo, table }) => {
    const [{ id }] = table.send(theo, { type: 'chat.whisper', text: 'Remember this' });
    return [[theo, { type: 'entry.pin', entry: id }]];
  },
  ({ host, fox }) => [[host, { type: 'runner.run', by: fox }]],
  ({ host }) => [
    [host, { type: 'runner.enter', name: 'Wolf', hidden: true }],
    [host, { type: 'rewind.undo' }],
    [host, { type: 'rewind.redo' }],
  ],
];

function play(steps, withSecrets) {
  const day = raceDay({ houseRules: { length: 100 } });
  const cast = { ...day, fox: withSecrets && day.enter(day.host, 'Fox', true) };

  steps.forEach(([open, secret], index) => {
    for (const [seat, command] of withSecrets ? secret(cast) : []) day.table.send(seat, command);
    day.table.send(...open(cast), { id: `open ${index}` });
  });
  return day;
}

it('sends other audiences the same bytes with secrets as without', () => {
  const step = fc.tuple(fc.constantFrom(...OPEN), fc.constantFrom(...SECRET));

  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 12 }), (steps) => {
      const { table, host, mara } = play(steps, true);
      const plain = play(steps, false).table;

      expect(table.bytes(mara)).toBe(plain.bytes(mara));
      expect(table.bytes()).toBe(plain.bytes());
      expect(table.bytes(host)).not.toBe(plain.bytes(host));
    }),
    { seed: 5, numRuns: 60 },
  );
});

it('does not tell a player how many secret rolls came before their own', () => {
  const { table, mara } = raceDay();
  const [{ rolls }] = table.send(mara, { type: 'dice.roll', notation: 'd20', secret: true });

  expect(Object.keys(rolls[0])).not.toContain('n');
  expect(table.feed(table.host).at(-1).rolls[0]).toMatchObject({ n: 0, secret: true });
});

it('answers for a hidden character as for one that does not exist', () => {
  const { table, host, mara, enter } = raceDay();
  const fox = enter(host, 'Fox', true);

  for (const command of [
    (id) => ({ type: 'runner.run', by: id }),
    (id) => ({ type: 'chat.say', text: 'Boo', as: id }),
    (id) => ({ type: 'character.assign', character: id, seat: mara }),
  ]) {
    expect(table.refusal(mara, command(fox))).toEqual(table.refusal(mara, command('nobody')));
  }
});

it('does not tell a player whether there is a secret to undo or redo', () => {
  const table = new TestTable(race);
  const mara = table.join('Mara');
  const answers = () => ['rewind.undo', 'rewind.redo'].map((type) => table.refusal(mara, { type }));
  const before = answers();

  table.send(table.host, { type: 'runner.enter', name: 'Fox', hidden: true });
  expect(answers()).toEqual(before);

  table.send(table.host, { type: 'rewind.undo' });
  expect(answers()).toEqual(before);
});
