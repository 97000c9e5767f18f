import { createHash, createHmac } from 'node:crypto';
import { describe, expect, it, vi } from 'vitest';
import { drawFaces, hashSeed, type Hmac } from './draw.ts';
import { portableHmac } from './portable-hmac.ts';

const nodeHmac: Hmac = (key, message) => createHmac('sha256', key).update(message).digest();

const seed = '0123456789abcdef'.repeat(4);
const salts = [
  { from: 0, salt: 'c0ffee' },
  { from: 5, salt: 'facade' },
];

describe('drawing faces', () => {
  // These were worked out by the Python recipe in docs/reference/dice.md.
  it.each([
    [0, 3, 6, [5, 4, 2]],
    [7, 2, 20, [3, 19]],
    [7, 2, 1000, [336, 439]],
  ])('follows the published recipe for roll %i, %id%i', (n, count, sides, faces) => {
    expect(drawFaces(nodeHmac, { seed, salts, n }, count, sides)).toEqual(faces);
    expect(drawFaces(portableHmac, { seed, salts, n }, count, sides)).toEqual(faces);
  });

  it('publishes the SHA-256 of the seed as it is written', () => {
    expect(hashSeed(seed)).toBe(createHash('sha256').update(seed).digest('hex'));
  });

  it('mixes a salt into the rolls that follow it, and no earlier one', () => {
    const draw = (n: number, used: number) =>
      drawFaces(nodeHmac, { seed, salts: salts.slice(0, used), n }, 10, 100);

    expect(draw(4, 2)).toEqual(draw(4, 1));
    expect(draw(5, 2)).not.toEqual(draw(5, 1));
  });

  it('gives other faces for fewer dice, so that none can be dropped from the end', () => {
    const ten = drawFaces(nodeHmac, { seed, salts, n: 0 }, 10, 100);
    expect(drawFaces(nodeHmac, { seed, salts, n: 0 }, 9, 100)).not.toEqual(ten.slice(0, 9));
  });

  it.each([3, 6, 10, 20, 100, 200])('gives each face of a d%i the same share of bytes', (sides) => {
    const everyByte: Hmac = () => Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const share = 2 * Math.floor(256 / sides);
    const faces = drawFaces(everyByte, { seed, salts, n: 0 }, share * sides, sides);

    for (let face = 1; face <= sides; face++) {
      expect(faces.filter((drawn) => drawn === face)).toHaveLength(share);
    }
  });

  it('costs one HMAC for a usual roll, and one for some thirty dice of a pool', () => {
    const hmac = vi.fn(nodeHmac);
    drawFaces(hmac, { seed, salts, n: 0 }, 3, 10);
    expect(hmac).toHaveBeenCalledOnce();

    expect(drawFaces(hmac, { seed, salts, n: 1 }, 10_000, 10)).toHaveLength(10_000);
    expect(hmac.mock.calls.length).toBeLessThan(330);
  });
});
