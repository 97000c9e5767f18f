import { isRefusal } from '@roundkeeper/protocol';
import { describe, expect, it } from 'vitest';
import { hashSeed, pledgesOf, portableHmac, type Witnessed } from '../dice/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { checkDice } from './check-dice.ts';
import { bytesOf, exportOf } from './testing.ts';

/** Open rolls 0 to 3 and secret roll 0 are revealed, and one more open roll is not. */
function evening(seed = 1) {
  const { table, host, mara, hare, enter } = raceDay({ seed });
  const pledges = pledgesOf(false, table.view(mara).table.seed);

  table.send(mara, { type: 'runner.run', by: hare });
  table.send(mara, { type: 'dice.salt', salt: 'c0ffee' });
  table.send(mara, { type: 'dice.roll', notation: '3d100+5' });
  table.send(mara, { type: 'dice.roll', notation: '500p' });
  table.send(mara, { type: 'runner.run', by: hare });
  table.send(host, { type: 'rewind.undo' });
  table.send(host, { type: 'runner.run', by: enter(host, 'Ghost', true) });
  table.send(mara, { type: 'dice.reveal' });
  table.send(host, { type: 'dice.reveal', secret: true });
  table.send(mara, { type: 'dice.roll', notation: 'd20' });

  const file = JSON.parse(JSON.stringify(exportOf(table)));
  const events = file.log.flatMap((row: { events: object[] }) => row.events);
  const all = (type: string) => events.filter((event: { type: string }) => event.type === type);
  const own = { ...file, scope: 'seat', log: [], view: table.view(mara), feed: table.feed(mara) };

  return { file, own: structuredClone(own), all, witnessed: { pledges, salts: ['c0ffee'] } };
}

async function check(file: object, witnessed?: Witnessed) {
  const report = await checkDice(bytesOf(file), { hmac: portableHmac, witnessed });
  if (isRefusal(report)) throw new Error(report.message);
  return report;
}

describe('checking the dice', () => {
  it('proves every revealed roll, an undone one too, and counts the rest', async () => {
    const { file, witnessed } = evening();
    const report = await check(file, witnessed);

    expect(report).toMatchObject({ checked: 5, unchecked: 1, failures: [] });
    expect(report.seeds.map((seed) => seed.witnessed)).toEqual([true, false]);
  });

  it('proves the open rolls from a player’s own export', async () => {
    const { own, witnessed } = evening();
    expect(await check(own, witnessed)).toMatchObject({ checked: 4, unchecked: 1, failures: [] });
  });

  it('names a roll with a changed face', async () => {
    const { file, all } = evening();
    const { faces } = all('runner.moved')[0].rolls[0];
    const real = faces[0];
    faces[0] = (real % 6) + 1;

    expect((await check(file)).failures).toEqual([
      `Roll 0 of open seed 0 (Run) shows ${faces[0]}, but the seed gives ${real}.`,
    ]);
  });

  type Forgery = (all: ReturnType<typeof evening>['all']) => unknown;
  const forgeries: [string, Forgery, RegExp][] = [
    ['a changed total', (all) => (all('dice.rolled')[0].total += 1), /3d100\+5 \(roll 1 .*claims/],
    ['a dropped die', (all) => all('dice.rolled')[0].rolls[0].faces.pop(), /Roll 1 .* shows/],
    ['a changed tally', (all) => all('dice.rolled')[1].rolls[0].counts.reverse(), /Roll 2 .*×/],
    ['a dropped roll', (all) => all('runner.moved')[1].rolls.pop(), /Roll 3 of open .* missing/],
    ['a dropped secret roll', (all) => all('runner.moved')[2].rolls.pop(), /0 of secret.*missing/],
    ['a swapped seed', (all) => (all('dice.revealed')[0].proof.seed = hashSeed('x')), /0 to 3/],
    ['a dropped salt', (all) => all('dice.revealed')[0].proof.salts.pop(), /Roll 1 .* shows/],
    ['a lowered count', (all) => (all('dice.revealed')[0].proof.rolls = 3), /3 .* never drawn/],
    ['a withheld seed', (all) => delete all('dice.revealed')[1].proof, /lacks a seed/],
    [
      'a seed whose retirement is hidden too',
      (all) => Object.assign(all('dice.revealed')[0], { proof: undefined, successor: undefined }),
      /lacks open seed 0/,
    ],
    ['a face of 0', (all) => (all('runner.moved')[0].rolls[0].faces = [0]), /not a whole roll/],
    ['an endless tally', (all) => (all('dice.rolled')[1].rolls[0].counts[0] = 1e15), /larger/],
    [
      'a roll passed off as typed in',
      (all) =>
        (all('runner.moved')[0].rolls = [{ label: 'Run', sides: 6, faces: [6], typed: true }]),
      /Roll 0 of open seed 0 is missing/,
    ],
  ];

  it.each(forgeries)('fails on %s', async (_, forge, failure) => {
    const { file, all } = evening();
    forge(all);
    expect((await check(file)).failures[0]).toMatch(failure);
  });

  it('fails if the log is cut off before its seeds are revealed', async () => {
    const { file } = evening();
    file.log.splice(-3);
    expect((await check(file)).failures).toEqual([expect.stringContaining('log should have')]);
  });

  it('fails on a changed total in a player’s export', async () => {
    const { own } = evening();
    own.feed.find((entry: { kind: string }) => entry.kind === 'roll').total += 1;
    expect((await check(own)).failures).toEqual([expect.stringContaining('claims')]);
  });

  it('needs a witness to catch an evening that was rolled again from another seed', async () => {
    const { own } = evening(2);
    expect((await check(own)).failures).toEqual([]);
    expect((await check(own, evening(1).witnessed)).failures).toEqual([
      expect.stringContaining('hash published for open seed 0'),
    ]);
  });

  it('fails if a salt that was accepted is in no seed', async () => {
    const report = await check(evening().own, { pledges: [], salts: ['facade'] });
    expect(report.failures).toEqual([expect.stringContaining('salt facade')]);
  });

  it('vouches for no typed-in dice', async () => {
    const { table, host, mara } = raceDay();
    table.send(host, { type: 'table.agree', physicalDice: true });
    table.send(mara, { type: 'dice.roll', notation: '2d6', faces: [6, 6] });
    expect(await check(exportOf(table))).toMatchObject({ checked: 0, typed: 1, failures: [] });
  });
});

it('notices a change in the faces of a long roll that a failure would not name', async () => {
  const { table, mara } = raceDay();
  table.send(mara, { type: 'dice.roll', notation: '40d1000' });
  table.send(mara, { type: 'dice.reveal' });
  const file = JSON.parse(JSON.stringify(exportOf(table)));
  expect((await check(file)).failures).toEqual([]);

  const { faces } = file.log.at(-2).events[0].rolls[0];
  faces.push(...faces.splice(20).reverse());
  expect((await check(file)).failures).toEqual([expect.stringMatching(/…, but the seed gives/)]);
});
