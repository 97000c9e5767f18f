import { describe, expect, it } from 'vitest';
import { hashSeed, pledgesOf, portableHmac } from '../dice/index.ts';
import { raceDay } from '../testing/race-day.ts';
import { checkDice } from './check-dice.ts';
import { bytesOf, exportOf } from './testing.ts';

/** Every evening is the same up to the backup. Each step is a restore's id, or a salt to play with. */
function evening(...steps) {
  const { table, host, mara } = raceDay();
  const periods = [{ pledges: [], salts: [] }];

  function look() {
    const { seed, secretSeed } = table.view(host).table;
    const { pledges } = periods.at(-1);
    const shown = [...pledgesOf(false, seed), ...pledgesOf(true, secretSeed)];
    pledges.push(...shown.filter(({ hash }) => !pledges.some((seen) => seen.hash === hash)));
  }

  function play(salt) {
    look();
    table.send(mara, { type: 'dice.salt', salt });
    periods.at(-1).salts.push(salt);
    table.send(mara, { type: 'dice.roll', notation: 'd20' });
    table.send(host, { type: 'dice.roll', notation: 'd20', secret: true });
  }

  function reveal() {
    for (const secret of [false, true]) table.send(host, { type: 'dice.reveal', secret });
  }

  play('a0');
  reveal();
  play('a1');
  for (const step of steps) {
    if (step.startsWith('restore')) {
      table.send(null, { type: 'session.restore', id: step });
      periods.push({ restore: step, pledges: [], salts: [] });
    } else {
      reveal();
      play(step);
    }
    look();
  }
  reveal();

  const full = exportOf(table);
  const own = { ...full, scope: 'seat', log: [], view: table.view(mara), feed: table.feed(mara) };
  return { files: { full, own }, periods };
}

describe.each(['full', 'own'])('checking a restored session’s %s export', (scope) => {
  function check({ files }, periods) {
    const witnessed = periods && { ...periods.at(-1), earlier: periods.slice(0, -1) };
    return checkDice(bytesOf(files[scope]), { hmac: portableHmac, witnessed });
  }

  it('proves the rolls before and after each restore', async () => {
    const twice = evening('restore-1', 'b0', 'restore-2', 'restore-3', 'c0');

    expect(await check(twice, twice.periods)).toMatchObject({
      checked: scope === 'full' ? 8 : 4,
      unchecked: 0,
      failures: [],
      restores: 3,
      lost: { seeds: 0, salts: 0 },
    });
    expect((await check(twice)).failures).toEqual([]);
  });

  it('counts what was witnessed after the backup, and holds none of it against the dice', async () => {
    const [lost, restored] = [evening('b0', 'b1'), evening('restore-1', 'c0')];
    const report = await check(restored, [lost.periods[0], restored.periods[1]]);

    expect(report).toMatchObject({ failures: [], lost: { seeds: 2, salts: 2 } });
    expect(report.seeds.find(({ index }) => index === 1).witnessed).toBe(true);
  });

  it('sets aside all of an earlier restore of the same backup', async () => {
    const [first, second] = [evening('restore-1', 'b0'), evening('restore-2', 'c0')];

    expect(await check(second, [...first.periods, second.periods[1]])).toMatchObject({
      failures: [],
      lost: { seeds: 3, salts: 1 },
    });
  });

  it.each([
    ['before the backup', 0, 1],
    ['since the restore', 1, 3],
  ])('still fails on a seed or a salt from %s', async (_, period, index) => {
    const restored = evening('restore-1', 'c0');
    restored.periods[period].pledges.push({ secret: false, index, hash: hashSeed('another') });
    restored.periods[period].salts.unshift('facade');

    expect((await check(restored, restored.periods)).failures).toEqual([
      expect.stringContaining(`hash published for open seed ${index}`),
      expect.stringContaining('salt facade'),
    ]);
  });

  it('excuses nothing for a restore that the file does not show', async () => {
    const periods = evening('restore-1', 'b0').periods;
    expect((await check(evening('c0', 'c1'), periods)).failures).not.toEqual([]);
  });
});
