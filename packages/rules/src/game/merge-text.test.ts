import fc from 'fast-check';
import { expect, it } from 'vitest';
import { mergeEdit } from './edit.ts';
import { mergeText, placeAfterChange } from './merge-text.ts';

const merge = (base, mine, theirs, yields) => mergeEdit(base, mine, theirs, yields, mergeText);

it.each([
  ['different lines', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['neighbouring lines', 'an inn\na well', 'an Inn\na well', 'an inn\na Well', 'an Inn\na Well'],
  ['one sentence', 'The old red fox', 'A old red fox', 'The old red hen', 'A old red hen'],
  ['two new last lines', 'Inn', 'Inn\nMill', 'Inn\nWell', 'Inn\nWell\nMill'],
  ['the same empty line', 'Inn\n', 'Inn\nMill', 'Inn\nWell', 'Inn\nWell\nMill'],
  ['an empty page', '', 'Mill', 'Well', 'Well\nMill'],
  ['a line and the next', 'In', 'Inn', 'In\nWell', 'Inn\nWell'],
  ['a save that was sent twice', 'a', 'a b c', 'a b', 'a b c'],
  ['a deletion and a change', 'a\nb\nc\nd', 'b\nc\nd', 'a\nb\nc\nD', 'b\nc\nD'],
])('lets changes to %s both stand', (_, base, mine, theirs, merged) => {
  expect(merge(base, mine, theirs)).toEqual({ merged, clashes: [] });
});

it('puts only the words that both changed as a clash, and keeps the rest of each', () => {
  const texts = ['We owe 10 gold.\nInn', 'We owe 100 gold.\nInn\nMill', 'Ho\nWe owe 12 gold.\nInn'];

  expect(merge(...texts)).toEqual({
    merged: 'Ho\nWe owe 100 gold.\nInn\nMill',
    clashes: [{ path: [], mine: '100', theirs: '12' }],
  });
  expect(merge(...texts, () => true).merged).toBe('Ho\nWe owe 12 gold.\nInn\nMill');
});

it('takes a text of very many pieces as a whole', () => {
  const base = 'a\n'.repeat(9_000);
  expect(merge(base, `x${base}`, `${base}y`).clashes).toHaveLength(1);
});

it('loses no word that either writer added, unless it reports a clash', () => {
  const gap = fc.constantFrom(' ', '\n', '. ');
  const additions = fc.array(fc.tuple(fc.nat(8), gap), { minLength: 1, maxLength: 3 });

  fc.assert(
    fc.property(fc.array(gap, { maxLength: 8 }), additions, additions, (gaps, ours, others) => {
      const base = gaps.map((gap, at) => `w${at}${gap}`);
      const add = (who, places) =>
        places.reduce((text, [at, gap], n) => text.toSpliced(at, 0, `${who}${n}${gap}`), base);
      const [mine, theirs] = [add('m', ours).join(''), add('t', others).join('')];

      const { merged, clashes } = merge(base.join(''), mine, theirs);
      const wordsOf = (text) => text.match(/\w\d/g);
      const wanted = new Set(wordsOf(clashes.length > 0 ? mine : mine + theirs));
      expect(
        wordsOf(merged)
          .filter((word) => wanted.has(word))
          .sort(),
      ).toEqual([...wanted].sort());
    }),
    { seed: 3, numRuns: 2_000 },
  );
});

it.each([
  ['The but|ler', 'First\nThe but|ler'],
  ['one two| three', 'ONE, and two| three four'],
  ['a\nb|\nc', 'b|\nc\nd'],
  ['Inn|', 'Inn|\nWell'],
])('keeps the caret of %j by its words', (was, now) => {
  const place = placeAfterChange(was.replace('|', ''), now.replace('|', ''), was.indexOf('|'));
  expect(place).toBe(now.indexOf('|'));
});
