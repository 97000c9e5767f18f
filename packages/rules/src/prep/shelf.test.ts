import { expect, it } from 'vitest';
import { sheetOf } from '../encounter/testing/ring.ts';
import { portable, withPhasesFollowing } from './shelf.ts';

it('carries an edit of a boss into its phases, but for what they change themselves', () => {
  const phases = [{ at: 50, sheet: sheetOf('King', 9, 10) }];
  const base = { ...sheetOf('King', 1, 10), phases };
  const edited = withPhasesFollowing({ ...sheetOf('Queen', 2, 30), phases }, base);
  expect(edited.phases[0].sheet).toEqual(sheetOf('Queen', 9, 30));
});

it('leaves behind the portraits inside phases too', () => {
  const form = { ...sheetOf('Rat'), portrait: 'face' };
  const phases = [{ at: 50, sheet: form, reinforcements: [{ sheet: form, count: 1 }] }];
  const carried = JSON.stringify(portable({ kind: 'foe', sheet: { ...form, phases } }));
  expect(carried.match(/Rat|portrait/g)).toEqual(['Rat', 'Rat', 'Rat']);
});
