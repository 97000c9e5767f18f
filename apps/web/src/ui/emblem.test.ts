import { expect, it } from 'vitest';
import { emblem } from './emblem.ts';

it('gives numbered foes of one kind the same arms, and their own number', () => {
  expect(emblem('Skeleton 12')).toEqual({ ...emblem('Skeleton'), initials: 'S12' });
});

it('takes the first and last initials, and never half of a character', () => {
  expect(emblem('the bone knight').initials).toBe('TK');
  expect(emblem('GM (player)').initials).toBe('G');
  expect(emblem('e\u0301lan').initials).toBe('E\u0301');
  expect(emblem('👩‍🚀 Émile').initials).toBe('👩‍🚀É');
});
