import { describe, expect, it } from 'vitest';
import { drawFaces, hashSeed, portableHmac } from '../dice/index.ts';
import { raceDay } from '../testing/race-day.ts';

const ROLL = { type: 'dice.roll', notation: '4d100' };

describe('a seed', () => {
  it('is promised by its hash, salted by players, and explains every roll once revealed', () => {
    const { table, mara, theo } = raceDay();
    const promised = table.view().table.seed;
    const [first] = table.send(mara, ROLL)[0].rolls;
    table.send(theo, { type: 'dice.salt', salt: 'c0ffee' });
    const [second] = table.send(mara, ROLL)[0].rolls;

    const before = table.bytes(table.host);
    const [{ proof }] = table.send(theo, { type: 'dice.reveal' });

    expect(before).not.toContain(proof.seed);
    expect(hashSeed(proof.seed)).toBe(promised.hash);
    expect(proof).toMatchObject({ rolls: 2, salts: [{ from: 1, salt: 'c0ffee' }] });
    for (const { n, faces } of [first, second]) {
      expect(drawFaces(portableHmac, { ...proof, n }, 4, 100)).toEqual(faces);
    }
    expect(table.view().table.seed).toMatchObject({ hash: promised.next, salts: [] });
    expect(table.send(mara, ROLL)[0].rolls[0]).toMatchObject({ seed: 1, n: 0 });
  });

  it('takes one salt from each seat', () => {
    const { table, mara } = raceDay();
    table.send(mara, { type: 'dice.salt', salt: '01' });
    expect(table.refusal(mara, { type: 'dice.salt', salt: '02' }).reason).toBe('already_salted');
  });

  it('of secret rolls is the GM’s to reveal, to the GM', () => {
    const { table, host, mara } = raceDay();
    const reveal = { type: 'dice.reveal', secret: true };

    expect(table.refusal(mara, reveal).reason).toBe('gm_only');
    expect(table.bytes(mara)).not.toContain(table.send(host, reveal)[0].proof.seed);
  });

  it('gives nothing to a refused command', () => {
    const { table, mara } = raceDay();
    table.refusal(mara, { type: 'dice.roll', notation: '1d6/0' });
    expect(table.send(mara, ROLL)[0].rolls[0].n).toBe(0);
  });
});

describe('real dice', () => {
  it('are refused until the table allows them', () => {
    const { table, mara } = raceDay();
    expect(table.refusal(mara, { ...ROLL, faces: [1, 2, 3, 4] }).reason).toBe('real_dice_off');
  });

  it('are asked for throw by throw, checked, and marked in the feed', () => {
    const { table, host, mara } = raceDay();
    table.send(host, { type: 'table.agree', physicalDice: true });
    const roll = (faces) => ({ type: 'dice.roll', notation: '2d6+d4', faces });

    expect(table.refusal(mara, roll([])).need).toMatchObject({ count: 2, sides: 6 });
    expect(table.refusal(mara, roll([6, 5])).need).toMatchObject({ count: 1, sides: 4 });
    expect(table.refusal(mara, roll([6, 5, 5])).message).toBe('A d4 cannot show 5.');
    expect(table.refusal(mara, roll([6, 5, 4, 3])).message).toMatch(/takes 3 dice/);

    const [entry] = table.send(mara, roll([6, 5, 4]));
    expect(entry).toMatchObject({ total: 15, rolls: [{ typed: true }, { typed: true }] });
    expect(table.head.session.ledger.drawn).toEqual([0, 0]);
  });
});
