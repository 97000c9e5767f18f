import { expect, it } from 'vitest';
import { mergeNotes } from './merge-notes.ts';

it('is just my notes if nobody else has written, with what I deleted gone', () => {
  expect(mergeNotes('Inn\nWell', 'Well\n', 'Inn\nWell')).toBe('Well\n');
});

it('keeps what another GM added, and both versions of a line that we both changed', () => {
  expect(mergeNotes('Inn\nWell', 'Inn: shut\nWell', 'Inn: burnt\nWell\n\nMill')).toBe(
    'Inn: shut\nWell\n\nInn: burnt\nMill',
  );
});
