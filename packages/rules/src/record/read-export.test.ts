import { LIMITS } from '@roundkeeper/protocol';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { race } from '../testing/race.ts';
import { raceDay } from '../testing/race-day.ts';
import { BadExport } from './export-file.ts';
import { readExport, type Bytes } from './read-export.ts';
import { bytesOf, exportOf, imported } from './testing.ts';

const { table, host, mara, hare } = raceDay();
table.send(mara, { type: 'chat.say', text: 'Ça va? 🐇 __proto__' });
table.send(mara, { type: 'runner.run', by: hare });
table.send(host, { type: 'rewind.undo' });

const file = exportOf(table);
const text = JSON.stringify(file);

async function partsOf(bytes: Bytes) {
  const { parts } = await readExport(bytes, async () => {});
  const values = [];
  for await (const batch of parts) values.push(...batch.map(({ value }) => value));
  return values;
}

async function read(bytes: Bytes) {
  return imported(race, await partsOf(bytes));
}

describe('reading an export', () => {
  const { log, ...header } = file;

  it.each([
    ['as it was written', bytesOf(text)],
    ['with a byte-order mark', bytesOf(`\uFEFF${text}`)],
    ['indented, with CRLF', bytesOf(`${JSON.stringify(file, null, 2)}\n`.replaceAll('\n', '\r\n'))],
    ['with the header last', bytesOf({ log, ...header })],
    ['a byte at a time', [...(bytesOf(text)[0] ?? [])].map((byte) => Uint8Array.of(byte))],
  ])('gives the same session %s', async (_, bytes) => {
    const session = await read(bytes);
    expect(session.game).toEqual(table.state);
    expect(session.ledger).toEqual(table.head.session.ledger);
  });

  it.each([
    ['an empty file', '', 'is empty'],
    ['other text', 'name,level\nVex,3', 'not JSON'],
    ['a stray comma', '{"version": 1,}', 'near byte 14'],
    ['other JSON', '{"name":"Vex"}', 'not the export of a Roundkeeper session'],
    ['a list', '[1, 2]', 'not the export of a Roundkeeper session'],
    ['half a file', text.slice(0, text.length / 2), 'cut short'],
    ['two files in one', text + text, 'not JSON'],
    ['a newer format', { ...file, version: 3 }, 'from a newer Roundkeeper'],
    ['no game', { ...file, game: undefined }, 'The export is damaged: game is missing.'],
    ['endless nesting', '['.repeat(100_000), `more than ${LIMITS.importNesting} levels`],
    ['a prototype', text.replace('"seq":2', '"__proto__":{},$&'), '__proto__'],
    ['an escaped prototype', text.replace('"seq":2', '"\\u005f_proto__":{},$&'), '__proto__'],
    [
      'a row of endless values',
      `{"log":[[${'0,'.repeat(LIMITS.importPartValues + 1)}`,
      '1,000,000 values',
    ],
    ['a huge row', `{"log":["${'x'.repeat(LIMITS.importPartBytes)}`, 'at most 64 MB'],
    [
      'a header that comes too late',
      { feed: Array(65).fill('x'.repeat(LIMITS.importHeaderBytes / 64)), ...file },
      'must come in the first 64 MB',
    ],
    ['a missing row', { ...file, log: log.toSpliced(2, 1) }, 'Row 3 of the log is damaged'],
    ['a repeated key', text.replace(`${log[2]?.key}`, `${log[1]?.key}`), 'the same key'],
    [
      'an unknown event',
      text.replace('runner.moved', 'runner.flew'),
      'in runner.flew, type is “runner.flew”, ',
    ],
    ['a stray field', text.replace('"wins":', '"paces":9,"wins":'), 'paces is not as Roundkeeper'],
    [
      'an endless row',
      { ...file, log: [{ ...log[0], events: Array(6_000).fill({ type: 'x' }) }] },
      'events has 6000 entries, but may have',
    ],
    ['a NUL in a message', text.replace('Ça', '\\u0000'), 'control character'],
    [
      'a date beyond any calendar',
      text.replace('"at":0', '"at":9e15'),
      'at is “9000000000000000”, but must be at most',
    ],
    ['a number as text', { ...file, rev: 'many' }, 'rev is “many”, but must be a whole number.'],
    ['a row that is none', { ...file, log: [null] }, 'it is “null”, but must be fields in { }.'],
    [
      'an unknown audience',
      { ...file, log: [{ ...log[0], seenBy: 'me' }] },
      'seenBy is “me”, which Roundkeeper does not know.',
    ],
    ['no beginning', { ...file, log: [{ ...log[1], seq: 1 }] }, 'begins in its first row'],
    ['no host', text.replace('"host":true', '"host":false'), 'one host'],
    ['an undo of the future', text.replace(/"to":\d+/, '"to":99'), 'comes after it'],
    [
      'an undo that keeps junk',
      text.replace('"kept":{}', '"kept":{"characters":{"c9":5}}'),
      'impossible game',
    ],
    [
      'a passage as a name',
      text.replace('"Mara"', '"\\u0001a\\u0002b\\u0003"'),
      'control character',
    ],
  ])('refuses %s, and says why', async (_, damaged, cause) => {
    await expect(read(bytesOf(damaged))).rejects.toThrow(cause);
  });

  it('reads as JSON.parse does, wherever a file is cut in two or has a mark added or dropped', async () => {
    const items = fc.array(fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }), { maxLength: 3 });
    const mark = fc.constantFrom('', ...'{}[]:,"\\ 1');
    const start = JSON.stringify(header).slice(0, -1);
    let sound = 0;

    const agrees = fc.asyncProperty(
      items,
      fc.nat(),
      mark,
      fc.nat(1),
      async (feed, at, mark, dropped) => {
        const rest = [...`,"other":[{}],"feed":${JSON.stringify([...feed, '\\"]\\'])},"log":[ ]}`];
        const changed = start + rest.toSpliced(at % rest.length, dropped, mark).join('');
        const bytes = new TextEncoder().encode(changed);
        const cut = bytes.length - (at % 50);

        const found = await partsOf([bytes.subarray(0, cut), bytes.subarray(cut)]).catch(
          (error) => {
            expect(error).toBeInstanceOf(BadExport);
            if (error.refusal.reason !== 'not_an_export')
              expect(() => JSON.parse(changed)).toThrow();
          },
        );
        if (!found) return;
        const parsed = JSON.parse(changed);
        expect(found).toEqual([...(parsed.feed ?? []), ...(parsed.log ?? [])]);
        sound += 1;
      },
    );
    await fc.assert(agrees, { seed: 1, numRuns: 2_000 });
    expect(sound).toBeGreaterThan(300);
  });

  it('takes or refuses a file with any value swapped for another, and never breaks', async () => {
    const values = [...text.matchAll(/(?<=[:[,])("[^"]*"|\d+|true|false|null)(?=[,\]}])/g)];
    const swap = fc.record({
      old: fc.constantFrom(...values),
      value: fc.constantFrom('null', '-1', '1e99', '""', '"constructor"', '[]', '{}', 'true'),
    });
    let refused = 0;

    const survives = fc.asyncProperty(swap, async ({ old, value }) => {
      const damaged = text.slice(0, old.index) + value + text.slice(old.index + old[0].length);
      await read(bytesOf(damaged)).catch((error) => {
        expect(error).toBeInstanceOf(BadExport);
        expect(error.message).not.toMatch(/Invalid|Unrecognized|Too (big|small)|undefined/);
        refused += 1;
      });
    });
    await fc.assert(survives, { seed: 1, numRuns: 500 });
    expect(refused).toBeGreaterThan(300);
  });
});

describe('an import that no play could have led to', () => {
  const day = raceDay({ gm: false });
  day.table.send(day.mara, { type: 'runner.advance', character: day.hare, paces: 3 });
  day.table.send(day.mara, { type: 'rewind.undo' });
  day.table.send(day.mara, { type: 'handout.give', title: 'Poster' });
  const honest = JSON.stringify(exportOf(day.table));

  it('is told from one whose votes are open', async () => {
    expect(Object.keys((await read(bytesOf(honest))).table.votes)).toHaveLength(2);
  });

  it.each([
    ['past its bounds', '"paces":3', '"paces":3000'],
    ['that a ballot would take past them', '"max":10', '"max":3000'],
    ['that only the server sends', '"rewind.restore"', '"seat.join","name":"A","tokenHash":""'],
  ])('is refused for a vote on a command %s', async (_, real, forged) => {
    await expect(read(bytesOf(honest.replace(real, forged)))).rejects.toThrow(
      'in vote.opened, the vote is on a command that nobody could have sent.',
    );
  });

  it.each([
    ['runner.entered', 'runner', 'characters'],
    ['handout.given', 'handout', 'handouts'],
    ['vote.opened', 'vote', 'open votes'],
  ])('is refused for too many of %s', async (type, field, things) => {
    const forged = JSON.parse(honest);
    const { events } = forged.log.find((row) => row.events.at(-1).type === type);
    const event = events.at(-1);
    for (let n = 0; n < 1_000; n++)
      events.push({ ...event, [field]: { ...event[field], id: `x${n}` } });

    await expect(read(bytesOf(forged))).rejects.toThrow(new RegExp(`at most \\d+ ${things}`));
  });
});
