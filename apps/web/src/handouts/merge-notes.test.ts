import { expect, it } from 'vitest';
import { mergeNotes, saveNotes } from './merge-notes.ts';

it('is just my notes if nobody else has written, with what I deleted gone', () => {
  expect(mergeNotes('Inn\nWell', 'Well\n', 'Inn\nWell')).toBe('Well\n');
});

it('keeps what another GM added, and both versions of a line that we both changed', () => {
  expect(mergeNotes('Inn\nWell', 'Inn: shut\nWell', 'Inn: burnt\nWell\n\nMill')).toBe(
    'Inn: shut\nWell\n\nInn: burnt\nMill',
  );
});

it('merges and sends again when another GM’s save crosses mine', async () => {
  let stored = 'Inn\nMill';
  let heard = 'Inn';
  async function write(text, base) {
    const ok = base === stored;
    if (ok) stored = text;
    heard = stored;
    return ok ? { ok } : { ok, code: 'stale' };
  }

  const { answer } = await saveNotes({ read: () => heard, write }, 'Inn', 'Inn\nWell');
  expect([answer.ok, stored]).toEqual([true, 'Inn\nWell\n\nMill']);
});
