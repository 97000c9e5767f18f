import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { applyEdit, mergeEdit } from './edit.ts';

const potion = { name: 'Potion', heals: 10, count: 3 };
const rope = { name: 'Rope', heals: 0, count: 1 };
const gem = { name: 'Gem', heals: 0, count: 2 };
const bolt = { name: 'Bolt', stats: { hp: 40, speed: 10 }, items: [potion, rope] };
const holding = (...items) => ({ ...bolt, items });

describe('two edits of one value', () => {
  it('both stand if they change different fields', () => {
    const mine = { ...bolt, name: 'Blitz', stats: { hp: 50, speed: 10 } };
    const theirs = { ...holding(potion, rope, gem), stats: { hp: 40, speed: 20 } };

    expect(mergeEdit(bolt, mine, theirs)).toEqual({
      merged: { name: 'Blitz', stats: { hp: 50, speed: 20 }, items: [potion, rope, gem] },
      clashes: [],
    });
  });

  it('leave a drunk potion drunk, though it has been renamed and moved', () => {
    const mine = holding(rope, { ...potion, name: 'Tonic' });
    const theirs = holding({ ...potion, count: 2 }, rope);

    expect(mergeEdit(bolt, mine, theirs).merged.items).toEqual([
      rope,
      { name: 'Tonic', heals: 10, count: 2 },
    ]);
  });

  it('each remove and add their own entries', () => {
    const map = { name: 'Map', heals: 0, count: 5 };
    const { merged } = mergeEdit(bolt, holding(potion, gem), holding(rope, map));
    expect(merged.items).toEqual([map, gem]);
  });

  it('add the same thing once', () => {
    const mine = { ...holding(potion, rope, gem), name: 'Blitz' };
    expect(mergeEdit(bolt, mine, holding(rope, gem)).merged.items).toEqual([rope, gem]);
  });

  it('keep the repeats in a list of words', () => {
    const { merged } = mergeEdit(['Ash', 'Ash'], ['Ash', 'Ash', 'Ash'], ['Bone', 'Ash', 'Ash']);
    expect(merged).toEqual(['Bone', 'Ash', 'Ash', 'Ash']);
  });

  it('leave what each has added where they put it', () => {
    const { merged } = mergeEdit([...'ace'], [...'abce'], [...'acdef']);
    expect(merged.join('')).toBe('abcdef');
  });

  it('know an entry by the name of what it holds, or by its words', () => {
    const orcs = (count, hidden) => [{ sheet: { name: 'Orc' }, count, hidden }];
    expect(mergeEdit(orcs(1, false), orcs(4, false), orcs(1, true)).merged).toEqual(orcs(4, true));

    const trained = (level) => [{ action: 'Strike', approach: 'Bravely', level }];
    expect(mergeEdit(trained(1), trained(2), trained(3)).clashes).toEqual([
      { path: ['Strike Bravely', 'level'], mine: 2, theirs: 3 },
    ]);
  });

  it('clash over one field, and over an entry that one removes and the other changes', () => {
    const mine = { ...holding(rope), name: 'Blitz' };
    const theirs = { ...holding({ ...potion, count: 2 }, rope), name: 'Volt' };
    const { merged, clashes } = mergeEdit(bolt, mine, theirs, ({ path }) => path[0] === 'items');

    expect(clashes).toEqual([
      { path: ['name'], mine: 'Blitz', theirs: 'Volt' },
      { path: ['items', 'Potion'], mine: undefined, theirs: { ...potion, count: 2 } },
    ]);
    expect(merged).toEqual({ ...theirs, name: 'Blitz' });
  });

  it('lose no entry that either has added, and bring back none that either has removed', () => {
    const some = fc.uniqueArray(fc.nat(12));
    const entries = (numbers) => numbers.map((n) => ({ name: `Item ${n}`, n }));

    fc.assert(
      fc.property(some, some, some, (base, mine, theirs) => {
        const stays = (n) => !base.includes(n) || (mine.includes(n) && theirs.includes(n));
        const { merged, clashes } = mergeEdit(entries(base), entries(mine), entries(theirs));

        expect(clashes).toEqual([]);
        expect(merged.map(({ n }) => n).sort()).toEqual(
          [...new Set([...mine, ...theirs])].filter(stays).sort(),
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('a command that edits', () => {
  const pair = z.array(z.string()).max(2, 'is too long');

  it('replaces the value if it names no base', () => {
    expect(applyEdit(pair, undefined, ['a'], ['b'])).toEqual({ data: ['a'] });
  });

  it('is refused on a clash, which it names', () => {
    const { refusal } = applyEdit(z.any(), bolt, { ...bolt, name: 'A' }, { ...bolt, name: 'B' });
    expect(refusal).toEqual({
      code: 'stale',
      reason: 'edit_conflict',
      message: 'Somebody else has changed name too.',
    });
  });

  it('is refused if the two changes together break a limit', () => {
    expect(applyEdit(pair, [], ['a'], ['b']).data).toEqual(['b', 'a']);
    expect(applyEdit(pair, [], ['a', 'c'], ['b']).refusal?.message).toContain('is too long');
  });
});
