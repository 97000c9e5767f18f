import fc from 'fast-check';
import { hash } from 'node:crypto';
import { expect, it } from 'vitest';
import { PHRASES } from './phrases.ts';
import { expand, shorten } from './shorten.ts';

it('gives back any JSON, whatever phrases or parts of them it holds', () => {
  const part = fc.tuple(fc.constantFrom(...PHRASES), fc.nat(60));
  const piece = fc.oneof(
    part.map(([phrase, length]) => phrase.slice(0, length)),
    fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.stringify(value)),
    fc.constant(JSON.stringify('\0\x01\x1f\ud800')),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, (json) => expand(shorten(json)) === json),
    { seed: 1, numRuns: 500 },
  );

  const long = JSON.stringify(Array(20_000).fill({ id: '🎲', type: 'é' }));
  expect(expand(shorten(long))).toBe(long);
});

it('has a code for every phrase, shorter than the phrase', () => {
  expect(PHRASES.length).toBeLessThanOrEqual(512);
  expect(PHRASES.filter((phrase) => phrase.length < 3 || shorten(phrase).length > 2)).toEqual([]);
});

it('keeps the phrases that stored rows refer to', () => {
  expect(hash('sha256', PHRASES.slice(0, 180).join('\n'), 'base64url')).toBe(
    'wMdrFEFFj_orll41YhG7uzxmh0yNIHqBI01OY6KQuSg',
  );
  expect(expand('\x01012\x03c')).toBe(`${PHRASES[0]}12${PHRASES[179]}`);
});
